import { classifyIntent, type Intent, INTENT_LABELS, TARGET_WORD_COUNTS } from '@/domain/intents';
import { baseLanguage, languageName } from '@/domain/languages';
import { subjectWords } from '@/domain/planning/subject';
import type { Tx } from '@/server/database/client';

export interface VettedTitle {
  title: string;
  intentType: Intent;
  targetWordCount: number;
  subject: string;
  /** Why it would compete with another article. */
  refusal: string | null;
}

/**
 * Classes titles, and refuses each that has the intent and the subject of another in the project or earlier in the list.
 * A subject is the title's sorted word stems. `ownIds` are the articles that these titles belong to, if they exist.
 */
export async function vetTitles(
  tx: Tx,
  projectId: number,
  titles: readonly string[],
  ownIds: number[] = [],
): Promise<VettedTitle[]> {
  const source = await tx.projectLanguage.findFirstOrThrow({ where: { projectId, isSource: true } });
  const stemmer = languageName(baseLanguage(source.code)).toLowerCase();
  const subjects = await tx.$queryRaw<{ subject: string }[]>`
    SELECT array_to_string(tsvector_to_array(to_tsvector(
      coalesce((SELECT oid FROM pg_ts_config WHERE cfgname = ${stemmer}), 'simple'::regconfig::oid)::regconfig, words)), ' ') AS subject
    FROM unnest(${titles.map(subjectWords)}::text[]) WITH ORDINALITY AS title(words, position) ORDER BY position`;
  const rivals = await tx.articleMeta.findMany({
    where: {
      subject: { in: subjects.map(({ subject }) => subject) },
      article: { projectId, titleStatus: { in: ['proposed', 'approved'] }, id: { notIn: ownIds } },
    },
    include: { article: { select: { intentType: true } } },
  });
  const taken = new Map(rivals.map(({ article, subject, title }) => [`${article.intentType} ${subject}`, title]));

  return titles.map((title, at) => {
    const intentType = classifyIntent(title);
    const { subject } = subjects[at]!;
    const rival = taken.get(`${intentType} ${subject}`);
    if (rival === undefined) taken.set(`${intentType} ${subject}`, title);
    return {
      title,
      intentType,
      subject,
      targetWordCount: TARGET_WORD_COUNTS[intentType],
      refusal:
        rival === undefined ? null : `It has the same intent (${INTENT_LABELS[intentType]}) and subject as “${rival}”.`,
    };
  });
}

export function refusalMessage({ title, refusal }: VettedTitle): string {
  return `“${title}” would compete with another article. ${refusal} Give it another angle.`;
}
