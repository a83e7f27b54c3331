import { searchTitleOf } from '@/domain/library/describe-document';
import { parseSearch } from '@/domain/library/search-query';
import { resolveAddress, addressKey } from '@/domain/sources/address';
import { type Db, Prisma } from '@/server/database/client';
import { byIndex } from '@/server/search/by-index';
import { type DocumentCard, loadCards } from './document-cards';
import { conditionOf, cursorOf, type DocumentFilter, type Place } from './document-filter';
import { matchWords, NEWEST_FIRST } from './match-words';

export interface DocumentPage {
  documents: DocumentCard[];
  nextCursor: string | null;
  /** No document holds the words, so these are titles that are spelled much like them. */
  isApproximate: boolean;
}

const PAGE_SIZE = 25;
const SHORTEST_FRAGMENT = 3;

function similarTitles(db: Db, within: Prisma.Sql, text: string): Promise<Place[]> {
  return byIndex(
    db,
    Prisma.sql`
      SELECT id, dated_at AS "datedAt" FROM (SELECT * FROM library_documents WHERE search_title %> ${text} OFFSET 0) document
      WHERE ${within} ORDER BY word_similarity(${text}, search_title) DESC, dated_at DESC, id DESC LIMIT ${PAGE_SIZE}`,
  );
}

/** A page of the library, newest first. The query is words, "phrases", -exclusions and OR, or a document's address. */
export async function searchDocuments(db: Db, filter: DocumentFilter): Promise<DocumentPage> {
  const { projectId, userId, cursor } = filter;
  const typed = filter.query?.trim() ?? '';
  const address = /^https?:\/\/\S+$/i.test(typed) ? resolveAddress(typed) : undefined;
  const query = parseSearch(address ? '' : typed);
  const within = await conditionOf(db, filter);

  let places = query.exact
    ? await matchWords(db, projectId, within, query, PAGE_SIZE + 1)
    : await db.$queryRaw<Place[]>`
        SELECT id, dated_at AS "datedAt" FROM library_documents document
        WHERE ${within} ${address ? Prisma.sql`AND url_key = ${addressKey(address)}` : Prisma.empty}
        ${NEWEST_FIRST} LIMIT ${PAGE_SIZE + 1}`;
  const spelled = searchTitleOf(typed);
  const isApproximate =
    places.length === 0 && !cursor && !address && query.isPlain && spelled.length >= SHORTEST_FRAGMENT;
  if (isApproximate) places = await similarTitles(db, within, spelled);

  const shown = places.slice(0, PAGE_SIZE);
  return {
    documents: await loadCards(
      db,
      projectId,
      userId,
      shown.map(({ id }) => id),
    ),
    nextCursor: places.length > PAGE_SIZE ? cursorOf(shown.at(-1)!) : null,
    isApproximate,
  };
}
