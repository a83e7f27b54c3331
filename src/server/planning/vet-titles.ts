import { INTENT_LABELS } from '@/domain/intents';
import type { Tx } from '@/server/database/client';
import { type ClassedTitle, classTitles } from './class-titles';

export interface VettedTitle extends ClassedTitle {
  /** Why it would compete with another article. */
  refusal: string | null;
}

/**
 * Classes titles, and refuses each that has the intent and the subject of another in the project or earlier in the list.
 * `ownIds` are the articles that these titles belong to, if they exist.
 */
export async function vetTitles(
  tx: Tx,
  projectId: number,
  titles: readonly string[],
  ownIds: number[] = [],
): Promise<VettedTitle[]> {
  const classed = await classTitles(tx, projectId, titles);
  const rivals = await tx.articleMeta.findMany({
    where: {
      subject: { in: classed.map(({ subject }) => subject) },
      article: { projectId, titleStatus: { in: ['proposed', 'approved'] }, id: { notIn: ownIds } },
    },
    include: { article: { select: { intentType: true } } },
  });
  const taken = new Map(rivals.map(({ article, subject, title }) => [`${article.intentType} ${subject}`, title]));

  return classed.map((one) => {
    const key = `${one.intentType} ${one.subject}`;
    const rival = taken.get(key);
    if (rival === undefined) taken.set(key, one.title);
    const intent = INTENT_LABELS[one.intentType];
    return {
      ...one,
      refusal: rival === undefined ? null : `It has the same intent (${intent}) and subject as “${rival}”.`,
    };
  });
}

export function refusalMessage({ title, refusal }: VettedTitle): string {
  return `“${title}” would compete with another article. ${refusal} Give it another angle.`;
}
