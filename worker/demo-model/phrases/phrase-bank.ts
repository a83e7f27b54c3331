/**
 * Model-written phrases, separated by `|`. Any subject goes with any predicate and any manner. None holds a number, a
 * name or a form of address, so a text made from them contradicts no source and no formality.
 */
export interface PhraseBank {
  nouns: string;
  subjects: string;
  predicates: string;
  manners: string;
  /** The word for "and", then the word for "while". */
  joins: string;
  /** By default: subject, predicate, manner. */
  order?: 'verb-first' | 'verb-last';
  /** Spaces only mark where the text may be cut. */
  unspaced?: true;
}
