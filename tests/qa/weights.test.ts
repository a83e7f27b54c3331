import { expect, test } from 'vitest';
import type { Suspicion } from '@/domain/qa/compare/suspicions';
import { weigh } from '@/domain/qa/compare/weigh-suspicions';
import { seeded } from '@/domain/writing/seeded';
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
