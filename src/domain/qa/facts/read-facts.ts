import type { Passage } from '../reading/read-document';
import type { Severity } from '../report';
import type { Quantity } from './quantity';
import { type CalendarWord, readCalendar } from './read-calendar';
import { readFigures } from './read-figures';
import { readNumberWords } from './read-number-words';

/** The facts of one block. */
export interface Facts {
  passage: Passage;
  language: string;
  quantities: Quantity[];
  calendar: CalendarWord[];
}

export interface Span {
  start: number;
  end: number;
}

/** A fact of the source that is gone, one of the translation that is new, or one that became the other. */
export interface Discrepancy {
  severity: Severity;
  lost?: Span;
  instead?: Span;
}

export function readFactsInDigits(passage: Passage, language: string): Facts {
  return { passage, language, quantities: readFigures(passage.prose, language), calendar: [] };
}

export function withCalendar({ passage, language, quantities }: Facts): Facts {
  return { passage, language, quantities, calendar: readCalendar(passage, language) };
}

/** Adds what is said in words, which takes several times as long to read. */
export function withWords({ passage, language, quantities: figures }: Facts): Facts {
  const quantities = [...figures, ...readNumberWords(passage, language, figures)];
  return withCalendar({ passage, language, quantities, calendar: [] });
}

export function textOf({ passage }: Facts, { start, end }: Span): string {
  return passage.prose.slice(start, end);
}

/** Which of its block's sentences a character stands in. */
export function sentenceAt(at: number, { passage }: Facts): number {
  return passage.sentences.findLastIndex(({ words }) => words[0]!.start <= at);
}

/** How many characters of the source lie between a fact's place and that of one in the translation. */
export function charactersApart(one: Span, source: Facts, other: Span, target: Facts): number {
  return Math.abs(one.start - (other.start * source.passage.prose.length) / target.passage.prose.length);
}

/** Whether two facts stand about as far into their blocks, give or take a change of word order. */
export function areInOnePlace(one: Span, source: Facts, other: Span, target: Facts): boolean {
  return charactersApart(one, source, other, target) < Math.max(60, source.passage.prose.length / 4);
}
