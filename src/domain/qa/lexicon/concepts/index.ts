import { ACTIONS } from './actions';
import { DAILY_LIFE } from './daily-life';
import { DEEDS } from './deeds';
import { GRAMMAR } from './grammar';
import { TOPICS } from './topics';
import { QUALITIES } from './qualities';
import { THINGS } from './things';

/** A concept is a line with a column for each of these languages. `/` parts its stems; near synonyms share a line. */
export const CONCEPT_LANGUAGES = 'en bg cs da de el es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv'.split(' ');

function column(table: string, language: string): string[][] {
  const at = CONCEPT_LANGUAGES.indexOf(language);
  const lines = table.split('\n').filter(Boolean);
  return lines.map((line) => line.split(' ', at + 1)[at]?.split('/') ?? []);
}

/** A language's forms of each concept, in an order that all languages share. They are model-written. */
export function conceptsIn(language: string): Record<'grammar' | 'content', string[][]> {
  return {
    grammar: column(GRAMMAR, language),
    content: column(ACTIONS + THINGS + QUALITIES + DAILY_LIFE + DEEDS + TOPICS, language),
  };
}
