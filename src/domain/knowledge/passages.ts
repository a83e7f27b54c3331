import { unique } from '@/domain/collections';
import { mask, MASK_MARK } from '@/domain/document/mask';
import { oneLine } from '@/domain/document/plain-text';
import { foldedWords } from '@/domain/library/words';
import { countTokens } from '@/domain/writing/tokens';
import type { SourcePassage } from './grounding';

export interface IndexedPassage {
  passage: SourcePassage;
  tokens: number;
  stems: Set<string>;
  titleStems: Set<string>;
}

export const CONTEXT_TOKENS = 3000;
const TOKENS_AROUND_A_PASSAGE = 10;
const [SHORTEST, LONGEST] = [250, 800];
const BREAKS = ['\n\n', '\n', '. ', '。', ' '];
const STEM_LETTERS = 5;
const TITLE_WEIGHT = 0.4;

/** Others' text as a model may see it: with no address, code or tag, and nothing that looks like one of Forge's ids. */
export function asData(text: string): string {
  return oneLine(mask({ kind: 'description', text }).text)
    .replace(MASK_MARK, '…')
    .replace(/(?:ID|SRC)_\d+(?:\.\d+)?/g, '…');
}

function* stretchesOf(text: string): Iterable<string> {
  for (let from = 0; from < text.length;) {
    const window = text.slice(from, from + LONGEST);
    const isLast = from + LONGEST >= text.length;
    const mark = isLast ? undefined : BREAKS.find((one) => window.lastIndexOf(one) >= SHORTEST);
    const length = mark ? window.lastIndexOf(mark) + mark.length : window.length;
    yield window.slice(0, length);
    from += length;
  }
}

function stemsOf(text: string): Set<string> {
  return new Set(unique(foldedWords(text)).map((word) => word.replace(/(?<=...)s$/, '').slice(0, STEM_LETTERS)));
}

/** Cuts an asset between paragraphs where it can, and else between sentences or words. */
export function cutAsset(asset: { id: number; title: string; url: string | null; text: string }): IndexedPassage[] {
  const { id: assetId, title, url } = asset;
  const titleStems = stemsOf(title);
  return Array.from(stretchesOf(asset.text), asData)
    .filter((text) => /[\p{L}\p{N}]/u.test(text))
    .map((text, at) => ({
      passage: { id: `SRC_${assetId}.${at + 1}`, assetId, title, url, text },
      tokens: countTokens(title + text) + TOKENS_AROUND_A_PASSAGE,
      stems: stemsOf(text),
      titleStems,
    }));
}

function firstWithin(passages: readonly IndexedPassage[], budget: number): IndexedPassage[] {
  let spent = 0;
  const over = passages.findIndex(({ tokens }) => (spent += tokens) > budget);
  return over < 0 ? [...passages] : passages.slice(0, Math.max(1, over));
}

/** Finds the passages that best fit a title, within the budget and in the order given. Rare words count most. */
export function passageChooser(candidates: readonly IndexedPassage[]): (title: string) => SourcePassage[] {
  // A topic's titles share most of their words.
  const known = new Map<string, Float32Array>();
  function pointsFor(stem: string): Float32Array {
    const points = new Float32Array(candidates.length);
    let holders = 0;
    for (let at = 0; at < points.length; at++) {
      const { stems, titleStems } = candidates[at]!;
      const holds = Number(stems.has(stem));
      holders += holds;
      points[at] = holds + TITLE_WEIGHT * Number(titleStems.has(stem));
    }
    const weight = Math.log(1 + (points.length - holders + 0.5) / (holders + 0.5));
    return known
      .set(
        stem,
        points.map((own) => own * weight),
      )
      .get(stem)!;
  }

  return (title) => {
    const scores = new Float32Array(candidates.length);
    for (const stem of stemsOf(title)) {
      const points = known.get(stem) ?? pointsFor(stem);
      for (let at = 0; at < points.length; at++) scores[at]! += points[at]!;
    }
    const least = scores.toSorted().at(-CONTEXT_TOKENS / TOKENS_AROUND_A_PASSAGE) ?? 0;
    const ranked = [...scores.keys()].filter((at) => scores[at]! >= least).toSorted((a, b) => scores[b]! - scores[a]!);
    const fitting = firstWithin(
      ranked.map((at) => candidates[at]!),
      CONTEXT_TOKENS,
    ).length;
    return ranked
      .slice(0, fitting)
      .toSorted((a, b) => a - b)
      .map((at) => candidates[at]!.passage);
  };
}

/** The opening of each asset, with the budget shared evenly. */
export function chooseOpenings(assets: readonly IndexedPassage[][]): SourcePassage[] {
  return assets.flatMap((own) => firstWithin(own, CONTEXT_TOKENS / assets.length)).map(({ passage }) => passage);
}
