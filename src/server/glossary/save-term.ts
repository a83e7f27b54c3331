import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { oneLine } from '@/domain/document/plain-text';
import { found, UserError } from '@/domain/errors';
import { keyOfTerm, MAX_NOTE_LENGTH, MAX_TERM_LENGTH } from '@/domain/glossary/term';
import type { Db } from '@/server/database/client';
import { changeGlossary, type Rewording } from './change-glossary';

const line = (length: number): z.ZodType<string, string> =>
  z
    .string()
    .max(length, `Keep each entry under ${length} characters.`)
    .transform((text) => oneLine(text.normalize()));

export const termSchema = z.object({
  /** Left out for a new term. */
  id: z.int32().positive().optional(),
  term: line(MAX_TERM_LENGTH).refine((term) => term !== '', 'Name the term.'),
  translations: z.record(z.string(), line(MAX_TERM_LENGTH)),
  doNotTranslate: z.boolean(),
  note: line(MAX_NOTE_LENGTH),
});

export function saveTerm(
  db: Db,
  actor: Actor,
  { projectId, id, ...term }: z.infer<typeof termSchema> & { projectId: number },
): Promise<Rewording[]> {
  return changeGlossary(db, actor, projectId, async ({ unit, languages, known, store }) => {
    const before =
      id === undefined
        ? undefined
        : found(
            [...known.values()].find((one) => one.id === id),
            'term',
          );
    const namesake = known.get(keyOfTerm(term.term));
    if (namesake && namesake !== before)
      throw new UserError(`“${namesake.term}” is in the glossary already; edit that entry.`, 'conflict');
    if (before && !namesake) {
      await unit.tx.glossaryEntry.delete({ where: { id } });
      known.delete(keyOfTerm(before.term));
    }
    // The wording for a language that the project has dropped is kept, in case it returns.
    const given = Object.entries(term.translations).filter(([code]) => languages.targets.includes(code));
    const translations = Object.entries({ ...before?.translations, ...Object.fromEntries(given) }).filter(
      ([, wording]) => wording !== '',
    );
    unit.record({ type: 'term.saved', projectId, data: { term: term.term } });
    return store([{ ...term, translations: Object.fromEntries(translations) }]);
  });
}
