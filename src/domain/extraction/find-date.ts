import { type DateHints, parseDate } from '@/domain/sources/parse-date';
import type { PageFacts } from './page-facts';
import { all } from './parse-html';
import { lineOf } from './text-of';

const PUBLISHED =
  `article:published_time ld:datePublished datepublished og:article:published_time og:published_time article:published
  published_time pubdate publishdate publish_date publish-date publication_date citation_publication_date citation_date
  dc.date.issued dcterms.issued parsely-pub-date sailthru.date cxenseparse:recs:publishtime originalpublicationdate
  ld:dateCreated datecreated dcterms.created dc.date.created`.split(/\s+/);
const VAGUE = ['date', 'dc.date', 'dcterms.date'];
const CHANGED = ['article:modified_time', 'og:updated_time', 'datemodified'];

const MARKED = '[itemprop~=datePublished], time[pubdate], time.published, abbr.published, .entry-date';
const LIKELY =
  'time, [class*=date i], [class*=datum i], [class*=publi i], [class*=posted i], [class*=byline i], [class*=meta i], [class*=time i], [class*=fecha i], [id*=date i]';
const ELSEWHERE = 'aside, nav, [id*=comment i], .comments, .comment, .sidebar, #sidebar';
const LONGEST_DATE_LINE = 160;
const DATELINE_LENGTH = 32;
const MOST_CANDIDATES = 60;
const LINES_AROUND_TITLE = { before: 3, after: 8 };

/** A day before the web's first is one that the text speaks of, or a placeholder. */
function pageDate(text: string, hints: DateHints): string | undefined {
  const date = parseDate(text, hints);
  return date && date >= '1991' ? date : undefined;
}

export function dateIn(element: Element, hints: DateHints): string | undefined {
  const values = ['datetime', 'content', 'title'].map((name) => element.getAttribute(name));
  return first([...values, lineOf(element)], (text) =>
    text && text.length <= LONGEST_DATE_LINE ? pageDate(text, hints) : undefined,
  );
}

/** A day with which one of the first paragraphs opens, as in a press release. */
export function findDateline(text: string, hints: DateHints): string | undefined {
  return first(text.split('\n\n', 3), (line) =>
    /^\d/.test(line) ? pageDate(line.slice(0, DATELINE_LENGTH), hints) : undefined,
  );
}

function first<Item>(items: readonly Item[], read: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const found = read(item);
    if (found) return found;
  }
  return undefined;
}

/** When a page was published, by its most trustworthy sign. `lines` gives the page's text, if it comes to that. */
export function findDate(
  page: Document,
  facts: PageFacts,
  about: DateHints & { url?: string; title: string; lines(): string[] },
): string | undefined {
  const stated = (names: string[]): string | undefined => first(facts.values(...names), (one) => pageDate(one, about));
  const shown = (selector: string): string | undefined =>
    first(all(page.body, selector).slice(0, MOST_CANDIDATES), (element) =>
      element.closest(ELSEWHERE) ? undefined : dateIn(element, about),
    );

  function inAddress(): string | undefined {
    const address = about.url ?? facts.values('og:url')[0] ?? '';
    return parseDate(/\/(\d{4}\/\d\d\/\d\d)\//.exec(address)?.[1]);
  }

  function byTitle(): string | undefined {
    const lines = about.lines();
    const places = lines.flatMap((line, at) => (line === about.title ? at : [])).slice(0, 3);
    const near = [
      ...places.flatMap((at) => lines.slice(at + 1, at + LINES_AROUND_TITLE.after)),
      ...places.flatMap((at) => lines.slice(Math.max(0, at - LINES_AROUND_TITLE.before), at)),
    ];
    const summaries = facts.values('description').filter((one) => one.startsWith(about.title));
    return first([...near, ...summaries.map((one) => one.slice(about.title.length))], (line) =>
      pageDate(line.length <= LONGEST_DATE_LINE ? line : line.slice(0, DATELINE_LENGTH), about),
    );
  }

  return (
    stated(PUBLISHED) ?? shown(MARKED) ?? inAddress() ?? byTitle() ?? stated(VAGUE) ?? shown(LIKELY) ?? stated(CHANGED)
  );
}
