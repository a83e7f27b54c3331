import { unique } from '@/domain/collections';
import { Prisma } from '@/server/database/client';

const LETTERS_COMPARED = 12;

/** Each way in which a letter may be written. The database's own idea of case depends on how it was set up. */
function spellings(letter: string): string {
  const upper = letter.toUpperCase();
  const cases = [letter, upper, letter.toLowerCase(), upper.toLowerCase(), upper === 'Σ' ? 'ς' : letter];
  const forms = unique(cases.flatMap((form) => [form, form.normalize('NFD')]));
  return `(?:${[...forms, ...(/\p{ASCII}/u.test(letter) ? [] : ['&#?[0-9A-Za-z]+;'])].join('|')})`;
}

/** A condition that holds of every `revision` with this text in it, and of few others, so that only those are read. */
export function mayHold(text: string): Prisma.Sql {
  const [longest = ''] = (text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).toSorted((a, b) => b.length - a.length);
  const pattern = Array.from(longest).slice(0, LETTERS_COMPARED).map(spellings).join('');
  return Prisma.sql`revision.document @? ${`$.blocks[*].text ? (@ like_regex ${JSON.stringify(pattern)})`}::jsonpath`;
}
