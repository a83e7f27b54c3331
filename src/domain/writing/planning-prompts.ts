import type { Language } from '@/domain/languages';
import { type HouseStyle, makePrompt, marketOf, nameLanguage, type Prompt } from './prompt';
import type { CategoryTask, CategoryText, TitleTask } from './tasks';
import { countTokens, expansion } from './tokens';
import type { WireReplies, WireRequests } from './wire';

export const TITLES_PER_BATCH = 40;
const CATEGORIES_PER_LEVEL = 6;
const TOKENS_PER_CATEGORY = 38;
const TOKENS_PER_TITLE = 18;
const TOKENS_AROUND_A_NAME = 11;

function textOf({ name, description }: CategoryText): CategoryText {
  return { name, description };
}

function planning(house: HouseStyle, task: CategoryTask | TitleTask, count: number): WireRequests['category_gen'] {
  const language = nameLanguage(house.language.code);
  const like = task.like?.length ? task.like : undefined;
  return { topic: house.topic, language, count, path: task.path.map(textOf), existing: task.existing, like };
}

export function categoriesPrompt(
  house: HouseStyle,
  task: CategoryTask,
  retry?: string,
): Prompt<WireReplies['category_gen']> {
  const tokens = CATEGORIES_PER_LEVEL * TOKENS_PER_CATEGORY * expansion('en', house.language.code);
  return makePrompt(house, 'category_gen', { ...planning(house, task, CATEGORIES_PER_LEVEL), retry }, tokens);
}

export function titlesPrompt(
  house: HouseStyle,
  task: TitleTask,
  retry?: string,
): Prompt<WireReplies['article_titles']> {
  const tokens = TITLES_PER_BATCH * TOKENS_PER_TITLE * expansion('en', house.language.code);
  const keywords = task.keywords?.length ? task.keywords : undefined;
  return makePrompt(house, 'article_titles', { ...planning(house, task, TITLES_PER_BATCH), keywords, retry }, tokens);
}

/** Asks for the last category of `path`. */
export function categoryNamesPrompt(
  house: HouseStyle,
  path: readonly CategoryText[],
  languages: readonly Language[],
  retry?: string,
): Prompt<WireReplies['category_transcreation']> {
  const section = textOf(path.at(-1)!);
  const size = countTokens(section.name + section.description);
  return makePrompt(
    house,
    'category_transcreation',
    { within: path.slice(0, -1).map(({ name }) => name), section, markets: languages.map(marketOf), retry },
    languages.reduce((sum, { code }) => sum + TOKENS_AROUND_A_NAME + size * expansion(house.language.code, code), 0),
  );
}
