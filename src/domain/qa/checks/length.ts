import { counted } from '@/domain/format';
import { languageName } from '@/domain/languages';
import { deviation, usualRatio } from '../compare/length-model';
import { totalSize } from '../reading/read-document';
import { type Fault, isByModel, type Subject } from '../subject';

/** With its space. Targets are set in English words, which say more or less than another language's. */
const ENGLISH_WORD_LENGTH = 5.9;

/** Check 2: a draft is near its target, and a translation near its language's usual length. */
export function* checkLength({ base, language, passages, comparison, targetWordCount }: Subject): Iterable<Fault> {
  if (comparison) {
    const pairs = comparison.pairs.filter(({ target }) => isByModel(target));
    const usual = usualRatio(comparison.language, base);
    const sourceSize = totalSize(pairs.map((pair) => pair.source));
    const size = totalSize(pairs.map((pair) => pair.target));
    const off = Math.abs(deviation(sourceSize, size, usual ?? 1)) / (usual ? 1 : 1.8);
    if (sourceSize < 200 || off < 3.2) return;
    const share = Math.round((100 * size) / (sourceSize * (usual ?? 1)));
    const message = `The text has ${share}% of the length that is usual for its source in ${languageName(language)}.`;
    yield [null, off > 7 ? 'blocking' : off > 4 ? 'doubt' : 'warning', message];
  } else if (targetWordCount && passages.slice(2).every(({ block }) => block.by !== 'person')) {
    const words = Math.round(totalSize(passages.slice(2)) / ENGLISH_WORD_LENGTH / (usualRatio('en', base) ?? 1));
    const share = words / targetWordCount;
    if (share >= 0.7 && share <= 1.5) return;
    const message = `The draft has about ${counted(words, 'word')}; its target is ${targetWordCount.toLocaleString('en')}.`;
    yield [null, share < 0.4 ? 'blocking' : share < 0.55 || share > 2.2 ? 'doubt' : 'warning', message];
  }
}
