import { z } from 'zod';
import { MAX_DOCUMENT_CHARACTERS } from '@/domain/document/split-blocks';
import { storableText } from '@/domain/storable-text';
import { id } from './init';

export const MOST_AT_ONCE = 1000;

/** What a person typed, without the characters that PostgreSQL cannot store. */
export function typed(what: string, most: number): z.ZodType<string, string> {
  return z
    .string()
    .max(most, `Keep the ${what} under ${most.toLocaleString('en')} characters.`)
    .transform(storableText);
}

export function filled(what: string, most: number): z.ZodType<string, string> {
  return typed(what, most).pipe(z.string().trim().min(1, `Write the ${what} first.`));
}

export const ids = z.array(id).min(1).max(MOST_AT_ONCE, `Choose at most ${MOST_AT_ONCE} pages at once.`);
export const examples = z.object({ likeIds: z.array(id).max(40, 'Choose at most 40 examples.').optional() });
export const pageNumber = z.int().min(1).max(100_000).default(1);
export const day = z.iso
  .date('That is not a day; choose one from the calendar.')
  .refine((text) => !text.startsWith('0000'), 'There is no year 0; choose a day from the calendar.');
export const languageCode = typed('language code', 40);
export const blockId = typed('block’s id', 1000);
export const blockText = typed('text', MAX_DOCUMENT_CHARACTERS);
export const ofPage = z.object({ pageId: id });
export const ofRevision = ofPage.extend({ revisionId: id });
export const decision = z.object({ revisionIds: ids });
export const edits = ofRevision.extend({ texts: z.record(blockId, blockText), order: z.array(blockId).optional() });
