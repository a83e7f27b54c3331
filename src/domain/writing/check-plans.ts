import type { Language } from '@/domain/languages';
import { type Checked, checkLine } from './check-block';
import { TITLES_PER_BATCH } from './planning-prompts';
import type { CategoryTask, CategoryText } from './tasks';
import type { WireReplies } from './wire';

const LONGEST_NAME = 100;
const LONGEST_DESCRIPTION = 400;
const LONGEST_TITLE = 160;
const FEWEST_CATEGORIES = 3;
const MOST_CATEGORIES = 8;
const FEWEST_TITLES = 10;

function checkCategory(reply: CategoryText, language: string): Checked<CategoryText> {
  const name = checkLine(reply.name, language, LONGEST_NAME);
  if ('problem' in name) return name;
  if (!reply.description.trim()) return { value: { name: name.value, description: '' } };
  const description = checkLine(reply.description, language, LONGEST_DESCRIPTION);
  return 'problem' in description ? description : { value: { name: name.value, description: description.value } };
}

/** The good and distinct entries of a list, if there are enough: one bad entry is not worth another request. */
function usable<Value>(
  entries: Checked<Value>[],
  nameOf: (value: Value) => string,
  [fewest, most]: [number, number],
): Checked<Value[]> {
  const good = new Map<string, Value>();
  let problem = 'some are missing or repeated';
  for (const entry of entries) {
    if ('problem' in entry) problem = `in one, ${entry.problem}`;
    else if (!good.has(nameOf(entry.value).toLowerCase())) good.set(nameOf(entry.value).toLowerCase(), entry.value);
  }
  if (good.size < fewest) return { problem: `only ${good.size} entries can be used; ${problem}` };
  return { value: [...good.values()].slice(0, most) };
}

export function checkCategories(
  reply: WireReplies['category_gen'],
  task: CategoryTask,
  language: string,
): Checked<CategoryText[]> {
  // A reply with nothing new must fail, or the ledger would answer every later request with it.
  const taken = new Set(task.existing.map((name) => name.toLowerCase()));
  const entries = reply.categories
    .map((category) => checkCategory(category, language))
    .filter((entry) => 'problem' in entry || !taken.has(entry.value.name.toLowerCase()));
  return usable(entries, ({ name }) => name, [task.existing.length > 0 ? 1 : FEWEST_CATEGORIES, MOST_CATEGORIES]);
}

export function checkTitles(reply: WireReplies['article_titles'], language: string): Checked<string[]> {
  const entries = reply.titles.map((title) => checkLine(title.replace(/^(?:\d+[.)]|-) /, ''), language, LONGEST_TITLE));
  return usable(entries, (title) => title, [FEWEST_TITLES, TITLES_PER_BATCH]);
}

export function checkCategoryName(
  reply: WireReplies['category_transcreation'],
  { code }: Language,
): Checked<CategoryText> {
  const entry = reply.names.find((name) => name.code.split(' ', 1)[0]!.toLowerCase() === code.toLowerCase());
  return entry ? checkCategory(entry, code) : { problem: `${code} is missing` };
}
