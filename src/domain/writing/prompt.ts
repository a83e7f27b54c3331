import type { z } from 'zod';
import type { ModelStage } from '@/domain/estimate';
import { sha256 } from '@/domain/hash';
import { type Language, languageName } from '@/domain/languages';
import { PROMPT_STAGE_DETAILS, type PromptStage } from './stages';
import { type Market, REPLY_SCHEMAS, replyFormat, type WireReplies, type WireRequests } from './wire';

/** What a project tells every writer. */
export interface HouseStyle {
  topic: string;
  brief: string;
  /** The source language. */
  language: Language;
  bannedPhrases: readonly string[];
  instructions: Record<PromptStage, string>;
}

/** One request, exactly as it is sent. */
export interface Prompt<Reply = unknown> {
  stage: ModelStage;
  system: string;
  user: string;
  schema: z.ZodType<Reply>;
  expectedOutputTokens: number;
  temperature?: number;
}

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });
const TRANSLATING = new Set<PromptStage>(['transcreation', 'category_transcreation']);
const names = new Map<string, string>();

/** Names the version of a prompt that a text was written with. */
export function promptHash(instructions: string): string {
  return sha256(instructions);
}

/** The same for every article and language of a project, so that providers can cache it. */
function systemPrompt(house: HouseStyle, stage: PromptStage): string {
  const bans = !TRANSLATING.has(stage) && house.bannedPhrases.length > 0;
  return [
    house.instructions[stage],
    `The site\nTopic: ${house.topic}${house.brief && `\n${house.brief}`}`,
    bans && `Never write: ${house.bannedPhrases.join('; ')}.`,
    replyFormat(stage),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function makePrompt<Stage extends PromptStage>(
  house: HouseStyle,
  stage: Stage,
  request: WireRequests[Stage] & { retry?: string },
  expectedOutputTokens: number,
): Prompt<WireReplies[Stage]> {
  return {
    stage: PROMPT_STAGE_DETAILS[stage].modelStage,
    system: systemPrompt(house, stage),
    user: JSON.stringify({ task: stage, ...request }),
    schema: REPLY_SCHEMAS[stage],
    expectedOutputTokens: Math.ceil(expectedOutputTokens),
  };
}

/** Looking a name up costs more than building the rest of a prompt. */
function remembered(key: string, lookUp: () => string): string {
  if (!names.has(key)) names.set(key, lookUp());
  return names.get(key)!;
}

export function nameLanguage(code: string): string {
  return remembered(code, () => `${code} (${languageName(code)})`);
}

export function marketOf({ code, country, currency, city, formality }: Language): Market {
  return {
    language: nameLanguage(code),
    country: country ? remembered(`-${country}`, () => COUNTRIES.of(country) ?? country) : undefined,
    currency: currency || undefined,
    city: city || undefined,
    formality,
  };
}
