import { z } from 'zod';
import { digestPrompt } from '@/domain/digests/digest-prompt';
import type { Document } from '@/domain/document/document';
import type { PlannedUsage, PlannedWork } from '@/domain/estimate';
import type { DraftContext } from '@/domain/knowledge/grounding';
import { describeLanguage, type Language } from '@/domain/languages';
import { revisionPrompt, textTokens, TOKENS_AROUND_A_BLOCK, transcreationPrompt } from './block-prompts';
import { draftPrompt } from './draft-prompt';
import { packPieces, piecesOf } from './pieces';
import { categoriesPrompt, categoryNamesPrompt, titlesPrompt } from './planning-prompts';
import type { HouseStyle, Prompt } from './prompt';
import { SAMPLE_DRAFT, SAMPLE_PATH, sampleDocument } from './samples';
import type { TranscreationTask } from './tasks';
import { countTokens, expansion } from './tokens';

const WORDS_PER_BLOCK = 40;

/** Adds up, by stage and language, the tokens of the requests that some work would make if every reply were good. */
export function planUsage(
  house: HouseStyle,
  targets: readonly Language[],
  work: Iterable<PlannedWork>,
  contextOf?: (masterId: number) => DraftContext | undefined,
): PlannedUsage[] {
  const totals = new Map<string, PlannedUsage>();
  const prefixes = new Map<string, number>();
  const emptyRequests = new Map<string, Prompt>();
  const measured = new WeakMap<Document, { ids?: string; parts: Record<'input' | 'text' | 'wrapping', number>[] }>();
  const source = house.language.code;

  function add(prompt: Prompt, language: string | null, calls = 1, moreInput = 0, moreOutput = 0): void {
    const { stage, schema, system } = prompt;
    // Providers count the reply's schema as input.
    const prefix = prefixes.get(system) ?? countTokens(system + JSON.stringify(z.toJSONSchema(schema)));
    prefixes.set(system, prefix);
    const key = `${stage} ${language}`;
    const total = totals.get(key) ?? { stage, language, calls: 0, inputTokens: 0, cacheableTokens: 0, outputTokens: 0 };
    totals.set(key, total);
    total.calls += calls;
    total.cacheableTokens += calls * prefix;
    total.inputTokens += calls * Math.round(prefix + countTokens(prompt.user) + moreInput);
    total.outputTokens += calls * Math.round(prompt.expectedOutputTokens + moreOutput);
  }

  function emptyRequest(code: string): Prompt {
    if (!emptyRequests.has(code)) {
      const language = targets.find((target) => target.code === code) ?? describeLanguage(code);
      const task = { source: sampleDocument(), language, requests: [], kept: new Map(), glossary: [] };
      emptyRequests.set(code, transcreationPrompt(house, task, []));
    }
    return emptyRequests.get(code)!;
  }

  /** An article's languages differ only in their market and glossary, so its first prompts stand in for the rest. */
  function addTranscreation(task: TranscreationTask): void {
    const { code } = task.language;
    const isFresh = task.requests.every(({ previous, feedback }) => !previous && !feedback);
    const ids = isFresh ? task.requests.map(({ blockId }) => blockId).join() : undefined;
    let known = measured.get(task.source);
    if (!isFresh || !known || known.ids !== ids) {
      const parts = packPieces(piecesOf(task.source, task.requests)).map((pieces) => ({
        input: countTokens(transcreationPrompt(house, task, pieces).user) - countTokens(emptyRequest(code).user),
        text: textTokens(pieces),
        wrapping: pieces.length * TOKENS_AROUND_A_BLOCK,
      }));
      measured.set(task.source, (known = { ids, parts }));
    }
    for (const { input, text, wrapping } of known.parts) {
      add(emptyRequest(code), code, 1, input, text * expansion(source, code) + wrapping);
    }
  }

  for (const item of work) {
    switch (item.kind) {
      case 'categories':
        add(categoriesPrompt(house, { path: SAMPLE_PATH.slice(0, 1), existing: [] }), null, item.count);
        break;
      case 'category_names':
        if (targets.length > 0) add(categoryNamesPrompt(house, SAMPLE_PATH, targets), null, item.count);
        break;
      case 'titles':
        add(titlesPrompt(house, { path: SAMPLE_PATH, existing: [] }), null, item.count);
        break;
      case 'article': {
        const { masterId = SAMPLE_DRAFT.masterId, intent, targetWordCount } = item;
        const context = item.masterId ? contextOf?.(item.masterId) : undefined;
        const task = { ...SAMPLE_DRAFT, masterId, intent, targetWordCount, context };
        const draft = context?.isDigest ? digestPrompt(house, task) : draftPrompt(house, task);
        add(draft, source);
        const text = draft.expectedOutputTokens;
        const wrapping = (targetWordCount / WORDS_PER_BLOCK) * TOKENS_AROUND_A_BLOCK;
        for (const code of item.languages.filter((other) => other !== source)) {
          add(emptyRequest(code), code, 1, text + wrapping, text * expansion(source, code) + wrapping);
        }
        break;
      }
      case 'revision':
        for (const pieces of packPieces(piecesOf(item.task.document, item.task.requests))) {
          add(revisionPrompt(house, item.task, pieces), source);
        }
        break;
      case 'transcreation':
        addTranscreation(item.task);
    }
  }
  return [...totals.values()].filter(({ calls }) => calls > 0);
}
