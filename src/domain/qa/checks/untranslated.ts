import { languageName } from '@/domain/languages';
import type { Pair } from '../compare/compare-documents';
import { detectLanguage } from '../reading/detect-language';
import { readConcepts } from '../reading/read-concepts';
import { once, type Passage } from '../reading/read-document';
import { excerpt, quotedRanges } from '../reading/read-sentences';
import { bitOf, type Word } from '../reading/read-words';
import type { Severity } from '../report';
import type { Fault, Subject } from '../subject';

/** In one block. Weighing a run takes time in step with the block. */
const MOST_RUNS = 100;

function pairHash(first: Word, second: Word): number {
  return (Math.imul(first.hash, 31) + second.hash) & 0x3fffffff;
}

const wordPairsIn = once(({ words }: Passage) => new Set(words.slice(1).map((word, at) => pairHash(words[at]!, word))));

/** Each stretch of two words or more that the source has too. */
function* copiedRuns({ source, target: { words, prose } }: Pair): Iterable<Word[]> {
  const known = wordPairsIn(source);
  let first = 0;
  for (let at = 1; at <= words.length; at++) {
    const next = at < words.length ? words[at] : undefined;
    if (next && known.has(pairHash(words[at - 1]!, next)) && prose[next.start - 1] !== '\n') continue;
    if (at - first > 1) yield words.slice(first, at);
    first = at;
  }
}

/** Names, identifiers and quotations in a third language are the same in every translation. */
function isSourceProse(run: Word[], text: string, from: string, to: string, isWhole: boolean): boolean {
  if (!bitOf(from)) return text.length >= 12 && detectLanguage(text).language === from;
  const common = run.filter((word) => word.isCommon);
  const telling = run.filter(
    (word) => word.listedIn & bitOf(from) && !(word.listedIn & bitOf(to)) && word.end - word.start > 1,
  );
  const isForeign = run.filter((word) => word.listedIn && !(word.listedIn & bitOf(from))).length > telling.length + 1;
  // "Ten" and "man" are common words of other languages too.
  if (isForeign) return run.length >= 7 && detectLanguage(text).language === from;
  if (isWhole && run.length >= 5 && (common.length >= 3 || run.some((word) => word.listedIn & bitOf(from))))
    return true;
  if (isWhole && run.length >= 3 && common.length >= run.length - 1 && run.some((word) => word.listedIn & bitOf(from)))
    return true;
  // A short sentence may have no small word.
  if (
    isWhole &&
    common.length >= 2 &&
    text.split(' ').filter((word) => readConcepts(word, from).likely.length > 0).length >= 2
  )
    return true;
  if (isWhole && run.length >= 7) return detectLanguage(text).language === from;
  if (telling.length > 0)
    return common.length >= 2 && common.some((word) => !word.listedIn || run.length === common.length + 1);
  return common.length >= 4 && !/[,;/|]\s*\S+\s*[,;/|]/.test(text) && detectLanguage(text).language === from;
}

function severityOf(run: Word[], text: string, { source, target }: Pair): Severity | undefined {
  const [start, end] = [run[0]!.start, run.at(-1)!.end];
  const inRun = (word: Word): boolean => word.start >= start && word.end <= end;
  const isWholeBlock = run.length >= 0.9 * target.words.length;
  const citedLength = target.cited.reduce(
    (sum, cited) => sum + (cited.includes(text) || text.includes(cited.slice(1, -1)) ? cited.length : 0),
    0,
  );
  if (citedLength >= 0.7 * text.length && run.length < 16) return isWholeBlock ? 'warning' : undefined;
  // What is set off as a quotation is often a program's message, or someone's own words.
  if (target.kind === 'quote' && run.length < 16) return 'warning';
  const opensSentence = source.sentences.some((sentence) => {
    const opening = sentence.words.slice(0, Math.max(6, run.length));
    const at = run.findIndex((word) => word.hash === opening[0]!.hash);
    return (
      at >= 0 && opening.length > 1 && opening.slice(0, 6).every((word, offset) => run[at + offset]?.hash === word.hash)
    );
  });
  const isQuoted = quotedRanges(target.prose).some(
    ([from, to]) => from < start && end < to && to - from < text.length + 8,
  );
  const isSentence = target.sentences.some(({ words }) => words.length > 1 && words.every(inRun));
  if (isWholeBlock)
    return run.length >= 8 ? 'blocking' : run.length >= 4 || source.shape[0] === 'p' ? 'doubt' : 'warning';
  if (isQuoted && !(opensSentence && isSentence)) return undefined;
  if (isSentence || opensSentence)
    return run.length >= 4 || /^[.!?]/.test(target.prose.slice(end)) ? 'doubt' : 'warning';
  return run.filter((word) => word.isCommon).length >= 6 ? 'doubt' : undefined;
}

/** Check 5: no block, sentence or long stretch is left in the source's language. */
export function* checkUntranslated({ base, comparison }: Subject): Iterable<Fault> {
  if (!comparison || comparison.language === base) return;

  for (const pair of comparison.pairs) {
    const { target } = pair;
    if (target.block.by === 'forge') continue;
    let weighed = 0;
    for (const run of copiedRuns(pair)) {
      if (run.length < 5 && bitOf(comparison.language) && !run.some((word) => word.isCommon)) continue;
      if (run.length < 3 && run.length < target.words.length) continue;
      if (++weighed > MOST_RUNS) break;
      const text = target.prose.slice(run[0]!.start, run.at(-1)!.end);
      const isWhole =
        !/list|table/.test(target.kind) &&
        target.sentences.some(({ words }) => words[0] === run[0] && words.at(-1) === run.at(-1));
      const severity = isSourceProse(run, text, comparison.language, base, isWhole) && severityOf(run, text, pair);
      if (severity) yield [target, severity, `${excerpt(text)} is still in ${languageName(comparison.language)}.`];
    }
  }
}
