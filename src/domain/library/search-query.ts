import { foldedWords } from './words';

const MOST_TERMS = 40;

/** A search as `websearch_to_tsquery` reads it, with its words folded as the documents' are. */
export interface SearchQuery {
  exact: string;
  /** Matches all that `exact` does, and can be answered from the index alone. */
  loose: string;
  /** Words only: no quotes, exclusions or alternatives. */
  isPlain: boolean;
}

export function parseSearch(typed: string): SearchQuery {
  const terms = (typed.replace(/[“”„«»]/g, '"').match(/-?"[^"]*"?|[^\s"]+/g) ?? [])
    .map((term) => ({ isExcluded: term.startsWith('-'), words: foldedWords(term).join(' '), isOr: /^or$/i.test(term) }))
    .filter(({ words }) => words)
    .slice(0, MOST_TERMS);
  const written = ({ isExcluded, isOr, words }: (typeof terms)[0]): string =>
    isOr ? 'or' : `${isExcluded ? '-' : ''}"${words}"`;
  return {
    exact: terms.map(written).join(' '),
    loose: terms
      .flatMap((term) => {
        if (!term.words.includes(' ')) return written(term);
        return term.isExcluded ? [] : term.words.split(' ').map((word) => `"${word}"`);
      })
      .join(' '),
    isPlain: !typed.includes('"') && terms.every(({ isExcluded, isOr }) => !isExcluded && !isOr),
  };
}
