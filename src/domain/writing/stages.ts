import type { ModelStage } from '@/domain/estimate';

export const PROMPT_STAGES = [
  'category_gen',
  'category_transcreation',
  'article_titles',
  'source_content',
  'digest',
  'source_revision',
  'transcreation',
] as const;

/** A kind of request that has a prompt of its own. */
export type PromptStage = (typeof PROMPT_STAGES)[number];

export const PROMPT_STAGE_DETAILS: Record<PromptStage, { label: string; purpose: string; modelStage: ModelStage }> = {
  category_gen: { label: 'Categories', purpose: 'Proposes one level of the plan.', modelStage: 'category_gen' },
  category_transcreation: {
    label: 'Category names',
    purpose: 'Names an approved category in every language.',
    modelStage: 'transcreation',
  },
  article_titles: { label: 'Titles', purpose: 'Proposes 40 titles for a category.', modelStage: 'article_titles' },
  source_content: { label: 'Drafts', purpose: 'Writes an article from its title.', modelStage: 'source_content' },
  digest: { label: 'Issues', purpose: 'Writes a topic’s digest from its new knowledge.', modelStage: 'source_content' },
  source_revision: {
    label: 'Revisions',
    purpose: 'Rewrites single blocks of a draft after QA or an editor’s instruction.',
    modelStage: 'source_content',
  },
  transcreation: {
    label: 'Transcreation',
    purpose: 'Carries an article, or its changed blocks, into another language.',
    modelStage: 'transcreation',
  },
};

/** The prompt that editors most often come to change. */
export const FIRST_SHOWN_STAGE: PromptStage = 'source_content';
