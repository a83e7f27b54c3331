import { compareDocuments, type Comparison, type Pair } from '@/domain/qa/compare/compare-documents';
import { type Suspicion, suspicionsOf } from '@/domain/qa/compare/suspicions';
import { readDocument } from '@/domain/qa/reading/read-document';
import { pick, seeded } from '@/domain/writing/seeded';
import type { Article } from './corpus';
import { fileOf } from './evaluate';
import { firstPart, NEWS_FAULTS, strangeLine } from './news-faults';
import { atBlock, changeLine, type Scene, type Seed } from './seeding';

/** A translated block, sound or spoilt, with each way in which it may fail to render its source. */
export interface Example {
  article: Article;
  language: string;
  /** Undefined for a block as it is. */
  fault?: string;
  suspicions: Suspicion[];
}

type Kinds = Suspicion['kind'][];

const ANY: Kinds = ['missing', 'cut', 'added', 'padded', 'unfinished', 'unrelated'];

const evaluated = (name: string): Seed => NEWS_FAULTS[`completeness: ${name}`]!;

/** Seeded like a fault, but sound: too few translations lack a full stop to show what that looks like. */
export const HARMLESS = 'full stop forgotten';

/** The evaluation's faults and some variations, lest the weights fit one way of seeding; each with what should find it. */
const FAULTS: Record<string, [Seed, Kinds]> = {
  [HARMLESS]: [atBlock(/\.$/, (blocks, at) => (blocks[at] = [blocks[at]!.join(' ').slice(0, -1)])), ANY],
  'cut off': [evaluated('cut off'), ['cut', 'unfinished']],
  'cut, with a full stop': [evaluated('cut, with a full stop'), ['cut']],
  'cut anywhere': [
    ({ target, random }) =>
      changeLine(target, random, (line) => line.length > 70 && `${firstPart(line, 0.3 + 0.35 * random())}.`),
    ['cut', 'missing'],
  ],
  'clause dropped': [
    ({ target, random }) =>
      changeLine(target, random, (line) => {
        const comma = line.indexOf(', ', 0.3 * line.length);
        return line.length > 90 && comma > 0 && comma < 0.6 * line.length && `${line.slice(0, comma)}.`;
      }),
    ['cut', 'missing'],
  ],
  'sentence dropped': [evaluated('sentence dropped'), ['missing']],
  'sentence invented': [evaluated('sentence invented'), ['added', 'padded']],
  'clause invented': [
    (scene) => {
      const clause = strangeLine(scene).replace(/^./, (letter) => `, ${letter.toLowerCase()}`);
      return clause.length > 60 && changeLine(scene.target, scene.random, (line) => line.replace(/\.$/, () => clause));
    },
    ['added', 'padded'],
  ],
  'paragraph replaced': [evaluated('paragraph replaced'), ANY],
  'sentence replaced': [
    (scene) =>
      changeLine(
        scene.target,
        scene.random,
        (_, block) => scene.target.blocks[block]!.length > 1 && strangeLine(scene),
      ),
    ANY,
  ],
};

type Texts = Pick<Scene, 'source' | 'target' | 'language'>;

/** Each block of the body that `isWanted`, if the translation is close enough to be weighed. */
export function weighedBlocks(
  { source, target, language }: Texts,
  isWanted: (block: number) => boolean = () => true,
): [Pair, Comparison][] {
  const document = { ...fileOf(target, language).document, unaligned: true as const };
  for (const block of document.blocks) if (block.by === 'person') block.by = 'model';
  const comparison = compareDocuments(fileOf(source, 'en').document, 'en', document, readDocument(document), language);
  return (comparison.isClose ? comparison.pairs : []).flatMap((pair): [Pair, Comparison][] => {
    const block = document.blocks.indexOf(pair.target.block) - 2;
    const isProse = block >= 0 && pair.source.words.length > 0 && pair.target.words.length > 0;
    return isProse && isWanted(block) ? [[pair, comparison]] : [];
  });
}

function suspect(texts: Texts, isWanted?: (block: number) => boolean): Suspicion[][] {
  return weighedBlocks(texts, isWanted).map(([pair, comparison]) => [...suspicionsOf(pair, comparison)]);
}

/** Every block of every translation as it is, and each kind of fault seeded into a share of the translations. */
export function* examplesIn(articles: readonly Article[], share: number): Iterable<Example> {
  for (const article of articles) {
    const { en: source, ...translations } = article.texts;
    for (const [language, target] of Object.entries(translations)) {
      const texts = { source: source!, target, language };
      for (const suspicions of suspect(texts)) yield { article, language, suspicions };
      const others = articles.filter(({ name, texts: all }) => name !== article.name && language in all);
      for (const [fault, [seed, kinds]] of others.length > 0 ? Object.entries(FAULTS) : []) {
        const random = seeded(`example ${fault} ${article.name} ${language} ${target.blocks.length}`);
        const scene = {
          ...structuredClone(texts),
          article,
          other: pick(random, others),
          random,
          rules: { minScore: 0 },
        };
        if (random() >= share || !seed(scene)) continue;
        const isSpoilt = (block: number): boolean =>
          scene.target.blocks[block]?.join() !== target.blocks[block]?.join();
        for (const found of suspect(scene, isSpoilt))
          yield { article, language, fault, suspicions: found.filter(({ kind }) => kinds.includes(kind)) };
      }
    }
  }
}
