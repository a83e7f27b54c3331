import type { Intent } from '@/domain/intents';
import { TEMPLATE_KEYS, type TemplateKey } from './article-templates';
import { between, pick, seeded } from './seeded';
import type { DraftTask } from './tasks';

/** Manners of writing, not people: a draft claims no biography. */
const VOICES = [
  'Practical: direct and concrete, as a skilled tradesperson explains a job.',
  'Teaching: patient, one idea at a time, with a simple example for each hard one.',
  'Analytical: calm and exact, weighing causes and trade-offs.',
  'Consumer advice: on the reader’s side, wary of claims and hidden costs.',
  'Reporting: brisk and neutral, with short paragraphs and the main fact first.',
  'Neighbourly: warm and plain-spoken, reassuring without glossing over anything.',
];

const ANGLES = [
  'What it costs in money and effort, and where either can be saved.',
  'The mistakes that people make most often, and how to avoid them.',
  'What someone doing this for the first time needs to know.',
  'What matters in the long run: upkeep, durability and later changes.',
  'How the right answer changes with the reader’s situation.',
  'Why it works as it does, so that readers can reason for themselves.',
];

export const INTENT_BRIEFS: Record<Intent, { purpose: string; faq: [least: number, most: number] }> = {
  definition: {
    purpose: 'A one-sentence definition, an example, and how it differs from similar things.',
    faq: [2, 3],
  },
  how_to: { purpose: 'To get it done: what is needed, numbered steps, and how to know it worked.', faq: [2, 4] },
  comparison: { purpose: 'To choose: the same criteria for each option, a table, and a verdict.', faq: [2, 4] },
  list: { purpose: 'Distinct items, as many as the title promises, each with why it matters.', faq: [0, 2] },
  review: { purpose: 'A fair verdict: strengths, weaknesses, and whom it suits.', faq: [2, 3] },
  faq_cluster: { purpose: 'Short, complete answers; the FAQ is most of the article.', faq: [7, 10] },
  local: { purpose: 'How to find and judge help nearby, without naming businesses.', faq: [2, 3] },
  transactional: { purpose: 'To buy well: what drives the price, what to check and what to ask.', faq: [3, 4] },
  informational: { purpose: 'To understand why it is so, and what that means in practice.', faq: [0, 3] },
};

export interface Variety {
  template: TemplateKey;
  voice: string;
  angle: string;
  words: number;
  faq: number;
  temperature: number;
}

/** A category's template: the editors' choice, or else one that follows from its id. */
export function templateOf(category: { id: number; template: string | null }): TemplateKey {
  return TEMPLATE_KEYS.find((key) => key === category.template) ?? TEMPLATE_KEYS[category.id % TEMPLATE_KEYS.length]!;
}

/** Follows from the article's id, so that a retry asks for the same. */
export function varietyOf(task: Pick<DraftTask, 'masterId' | 'intent' | 'targetWordCount' | 'category'>): Variety {
  const random = seeded(`article ${task.masterId}`);
  return {
    template: templateOf(task.category),
    voice: pick(random, VOICES),
    angle: pick(random, ANGLES),
    words: Math.round((task.targetWordCount * between(random, 92, 108)) / 1000) * 10,
    faq: between(random, ...INTENT_BRIEFS[task.intent].faq),
    temperature: between(random, 55, 85) / 100,
  };
}
