import { classifyIntent, type Intent, TARGET_WORD_COUNTS } from '@/domain/intents';
import { baseLanguage, languageName } from '@/domain/languages';
import { subjectWords } from '@/domain/planning/subject';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { sourceLanguageOf } from '@/server/languages/list-languages';

export interface ClassedTitle {
  title: string;
  intentType: Intent;
  targetWordCount: number;
  /** The title's sorted word stems. */
  subject: string;
}

/** What each title or keyword is about, by the stemmer of the project's source language. */
export async function classTitles(tx: Tx, projectId: number, titles: readonly string[]): Promise<ClassedTitle[]> {
  const stemmer = languageName(baseLanguage(await sourceLanguageOf(tx, projectId))).toLowerCase();
  const subjects = await jsonRows<{ subject: string }>(
    tx,
    Prisma.sql`
      SELECT array_to_string(tsvector_to_array(to_tsvector(
        coalesce((SELECT oid FROM pg_ts_config WHERE cfgname = ${stemmer}), 'simple'::regconfig::oid)::regconfig, words)), ' ') AS subject
      FROM unnest(${titles.map(subjectWords)}::text[]) WITH ORDINALITY AS title(words, position) ORDER BY position`,
  );
  return titles.map((title, at) => {
    const intentType = classifyIntent(title);
    return { title, intentType, subject: subjects[at]!.subject, targetWordCount: TARGET_WORD_COUNTS[intentType] };
  });
}
