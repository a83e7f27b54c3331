import { expect, test } from 'vitest';
import type { Suspicion } from '@/domain/qa/compare/suspicions';
import { weigh } from '@/domain/qa/compare/weigh-suspicions';
import { seeded } from '@/domain/writing/seeded';
import { fitFirmness } from '../../bench/qa/fit-firmness';
import { fitWeights } from '../../bench/qa/fit-weights';

const cut = (silence: number, length: number): Suspicion => ({ kind: 'cut', signs: { silence, length } });

test('fitting finds the sign that tells spoilt blocks from sound ones, and where it starts to', () => {
  const random = seeded('weights');
  const cases = Array.from({ length: 300 }, () => {
    const silence = 10 * random();
    return { suspicions: [cut(silence, 10 * random())], isSpoilt: silence > 7, weight: 1, mislabelled: 0.01 };
  });
  const weights = fitWeights(cases);
  expect(weigh(cut(6.5, 10), weights)).toBeLessThan(0);
  expect(weigh(cut(7.5, 0), weights)).toBeGreaterThan(0);
});

test('a word that translators keep is found to be firmer than one that they drop', () => {
  const names = 'Bergen Tampere Gdansk Dublin Hamburg Rotterdam Salamanca Zagreb'.split(' ');
  const textOf = (even: string, odd: string) => ({
    title: 'Nordvik',
    blocks: names.map((name, at) => [`${at % 2 ? odd : even} ${name}.`]),
  });
  const texts = {
    en: textOf('The police are in', 'The church is in'),
    de: textOf('Die Polizei ist in', 'Das Ding ist in'),
  };
  const { police, church } = fitFirmness(Array.from({ length: 9 }, (_, at) => ({ name: `${at}`, texts })));
  expect(police![0]).toBeGreaterThan(0);
  expect(church![0]).toBeLessThan(0);
});
