import { UNSPACED } from '@/domain/glossary/terms-in';
import { findChatter } from '../chatter';
import { once, type Passage } from '../reading/read-document';
import { excerpt, quotedRanges } from '../reading/read-sentences';
import { readWords, type Word } from '../reading/read-words';
import { type Fault, isByModel, type Subject } from '../subject';

const ABOUT_MODELS = /translat|language model|\bLLM|chatbot|let (?:me|us) know|hope/i;

/** "What they mean is" may become "Translated:". */
const REPHRASES = /^.{0,20}\b(?:means?|in other words|in plain)\b/i;

const indexPhrases = once((phrases: readonly string[]) => {
  const byFirstWord = new Map<number, { phrase: string; words: Word[] }[]>();
  for (const phrase of phrases) {
    const { words } = readWords(phrase.normalize());
    if (words[0]) byFirstWord.set(words[0].hash, [...(byFirstWord.get(words[0].hash) ?? []), { phrase, words }]);
  }
  return { byFirstWord, unspaced: phrases.filter((phrase) => UNSPACED.test(phrase)) };
});

function bannedIn({ words, prose }: Passage, phrases: readonly string[]): Set<string> {
  const { byFirstWord, unspaced } = indexPhrases(phrases);
  const found = new Set(unspaced.filter((phrase) => prose.includes(phrase)));
  for (let at = 0; at < words.length; at++) {
    const candidates = byFirstWord.get(words[at]!.hash);
    if (!candidates) continue;
    for (const banned of candidates) {
      if (banned.words.every((word, offset) => words[at + offset]?.hash === word.hash)) found.add(banned.phrase);
    }
  }
  return found;
}

function isQuoted({ prose, block }: Passage, words: string): boolean {
  const at = prose.indexOf(words);
  return (
    block.kind === 'quote' || quotedRanges(prose).some(([start, end]) => start < at && at < end && prose[start] !== '(')
  );
}

/** Check 9: no banned phrase, and no word of a model about its task. */
export function* checkPhrases({
  base,
  passages,
  comparison,
  bannedPhrases = [],
  targetWordCount,
}: Subject): Iterable<Fault> {
  const sources = new Map(comparison?.pairs.map(({ source, target }) => [target.block, source]));
  const banned: [Passage, string][] = [];
  for (const passage of passages.filter(isByModel)) {
    const source = sources.get(passage.block);
    const chatter = findChatter(passage.prose, base);
    // A text may be about such words: then it quotes them, or its source has them too.
    const isInSource = (): boolean =>
      source !== undefined &&
      (findChatter(source.prose, comparison!.language) !== undefined ||
        (/^\S+ ?:$/.test(chatter!) && REPHRASES.test(source.prose)));
    if (chatter && !isInSource() && !isQuoted(passage, chatter)) {
      const isCertain = source ? !ABOUT_MODELS.test(source.prose) : comparison;
      yield [
        passage,
        isCertain ? 'blocking' : 'doubt',
        `${excerpt(chatter)} is a model’s remark, not part of the text.`,
      ];
    }
    if (bannedPhrases.length === 0) continue;
    for (const phrase of bannedIn(passage, bannedPhrases)) {
      if (!source || !bannedIn(source, bannedPhrases).has(phrase)) banned.push([passage, phrase]);
    }
  }
  // A text that no prompt forbade them to is held only if it is full of them.
  const severity =
    comparison || targetWordCount
      ? 'blocking'
      : new Set(banned.map(([, phrase]) => phrase)).size > 2
        ? 'doubt'
        : 'warning';
  for (const [passage, phrase] of banned) yield [passage, severity, `“${phrase}” is a banned phrase.`];
}
