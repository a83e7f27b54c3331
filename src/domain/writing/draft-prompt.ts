import { articleReference } from '@/domain/document/references';
import { ARTICLE_TEMPLATES } from './article-templates';
import { sourcesOf, withSkills } from './draft-context';
import { type HouseStyle, makePrompt, marketOf, type Prompt } from './prompt';
import type { DraftTask } from './tasks';
import { tokensForWords, wordsIn } from './tokens';
import { INTENT_BRIEFS, varietyOf } from './variety';
import type { WireReplies } from './wire';

const TOKENS_BESIDE_THE_BODY = 50;

export function draftPrompt(house: HouseStyle, task: DraftTask, retry?: string): Prompt<WireReplies['source_content']> {
  const { template, voice, angle, words: englishWords, faq, temperature } = varietyOf(task);
  const words = Math.round(wordsIn(house.language.code, englishWords) / 10) * 10;
  const request = {
    market: marketOf(house.language),
    section: task.category.path.map(({ name }) => name),
    outline: ARTICLE_TEMPLATES[template].outline,
    voice,
    angle,
    title: task.title,
    purpose: INTENT_BRIEFS[task.intent].purpose,
    words,
    faq,
    links: Object.fromEntries(task.links.map(({ masterId, title }) => [articleReference(masterId), title])),
    sources: sourcesOf(task),
    feedback: task.feedback,
    retry,
  };
  const tokens = TOKENS_BESIDE_THE_BODY + tokensForWords(words, house.language.code);
  return { ...makePrompt(withSkills(house, 'source_content', task), 'source_content', request, tokens), temperature };
}
