import type { PlannedUsage, PlannedWork } from '@/domain/estimate';
import { piecesOf } from '@/domain/writing/pieces';
import { billedCharacters, DEEPL_MODEL, goesToDeepl, TEXTS_PER_REQUEST } from './deepl';
import { sentencesOf } from './sentences';

const CHARACTERS_PER_WORD = 6.5;
const WORDS_PER_TEXT = 30;

/** Takes DeepL's share out of some work. Its characters stand as input tokens, as they do in the ledger. */
export function splitOffDeepl(
  work: readonly PlannedWork[],
  languages: readonly string[],
): { byModel: PlannedWork[]; usage: PlannedUsage[] } {
  const usage: PlannedUsage[] = [];
  function add(language: string, texts: number, inputTokens: number): void {
    const calls = Math.ceil(texts / TEXTS_PER_REQUEST);
    const size = { calls, inputTokens, cacheableTokens: 0, outputTokens: 0 };
    usage.push({ stage: 'transcreation', language, model: DEEPL_MODEL, ...size });
  }

  const byModel = work.flatMap((item): PlannedWork[] => {
    if (item.kind === 'article') {
      const words = item.targetWordCount;
      const isDeepl = (code: string): boolean => languages.includes(code);
      for (const code of item.languages.filter(isDeepl)) add(code, words / WORDS_PER_TEXT, words * CHARACTERS_PER_WORD);
      return [{ ...item, languages: item.languages.filter((code) => !isDeepl(code)) }];
    }
    if (item.kind !== 'transcreation' || !goesToDeepl(item.task, languages)) return [item];
    const { source, requests, language } = item.task;
    const texts = piecesOf(source, requests).flatMap((piece) => sentencesOf(piece).xml);
    add(language.code, texts.length, billedCharacters(texts));
    return [];
  });
  return { byModel, usage };
}
