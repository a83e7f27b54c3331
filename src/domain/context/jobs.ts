import { z } from 'zod';

export const CONTEXT_PAYLOADS = { glossary_sync: z.object({}), context_analysis: z.object({}) };

export const CONTEXT_STAGES = {
  glossary_sync: { lane: 'network', priority: 30, label: 'DeepL glossary' },
  context_analysis: { lane: 'network', priority: 30, label: 'Website analysis' },
} as const;

export type ContextStage = keyof typeof CONTEXT_STAGES;
