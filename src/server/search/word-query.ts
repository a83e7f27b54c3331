import { Prisma, type Tx } from '@/server/database/client';

const MOST_WORDS = 12;
/** A shorter word must match whole, unless it is the one being typed: as a beginning it would match most of an index. */
const SHORTEST_BEGINNING = 4;

/** A condition on a text, which an index on `search_words(text)` can answer. */
export type Holds = (text: string) => Prisma.Sql;

/** Matches texts that hold all the typed words, in any order. Undefined where no word was typed. */
export async function wordQuery(db: Tx, typed: string): Promise<Holds | undefined> {
  const [row] = await db.$queryRaw<{ words: string[]; last: string[] }[]>`
    SELECT tsvector_to_array(search_words(${typed})) AS words,
      tsvector_to_array(search_words(${/\S*$/.exec(typed)![0]})) AS last`;
  const { words, last } = row!;
  if (words.length === 0) return undefined;
  const query = words
    .toSorted((one, other) => other.length - one.length)
    .slice(0, MOST_WORDS)
    .map(
      (word) => `'${word}'${word.length >= SHORTEST_BEGINNING || (last.includes(word) && word.length > 1) ? ':*' : ''}`,
    )
    .join(' & ');
  return (text) => Prisma.sql`search_words(${Prisma.raw(text)}) @@ ${query}::tsquery`;
}
