import { oneLine } from '@/domain/document/plain-text';
import type { Checked } from '@/domain/writing/check-block';
import { sourcesOf, withSkills } from '@/domain/writing/draft-context';
import { type HouseStyle, makePrompt, marketOf, type Prompt } from '@/domain/writing/prompt';
import type { DraftTask } from '@/domain/writing/tasks';
import { tokensForWords, wordsIn } from '@/domain/writing/tokens';
import type { WireReplies } from '@/domain/writing/wire';

const TOKENS_BESIDE_THE_TEXT = 100;

export function digestPrompt(house: HouseStyle, task: DraftTask, retry?: string): Prompt<WireReplies['digest']> {
  const { code } = house.language;
  const words = Math.round(wordsIn(code, task.targetWordCount) / 10) * 10;
  const request = {
    market: marketOf(house.language),
    title: task.title,
    words,
    sources: sourcesOf(task) ?? [],
    feedback: task.feedback,
    retry,
  };
  const tokens = TOKENS_BESIDE_THE_TEXT + tokensForWords(words, code);
  return makePrompt(withSkills(house, 'digest', task), 'digest', request, tokens);
}

/** Lays an issue out as a draft, so that it meets a draft's gates. */
export function digestAsDraft(reply: WireReplies['digest']): Checked<WireReplies['source_content']> {
  const { description, introduction, items } = reply;
  const isWhole = items.every(({ heading, text, sources }) => heading.trim() && text.trim() && sources.length > 0);
  if (items.length === 0 || !isWhole) return { problem: 'each item needs a heading, a text and its sources' };
  if (items.some(({ sources }) => sources.some((id) => !/^SRC_[\d.]+$/.test(id)))) {
    return { problem: 'an item names a source by something other than its id' };
  }
  const sections = items.map(
    ({ heading, text, sources }) =>
      `## ${oneLine(heading).replace(/^#+ /, '')}\n\n${oneLine(text)} [${sources.join(', ')}]`,
  );
  return { value: { description, body: [oneLine(introduction), ...sections].join('\n\n') } };
}
