import { expect, test } from 'vitest';
import { usesWording } from '@/domain/glossary/uses-wording';

test.each([
  ['Two batteries. One battery.', 'battery', 'Zwei Akkus. Eine Batterie.', 'Batterie', false],
  ['Two batteries. One battery.', 'battery', 'Zwei Batterien. Eine Batterie.', 'Batterie', true],
  ['Zwei Akkus. Ein Akku.', 'Akku', 'Two batteries. One battery.', 'battery', true],
  ['A heat-pump, an air-heat pump.', 'heat pump', 'Eine Wärmepumpe, eine Heizpumpe.', 'Wärmepumpe', false],
  ['电池和电池', '电池', 'A battery and a cell', 'battery', false],
])('every form in “%s” of “%s” counts against “%s”', (source, term, text, wording, expected) => {
  expect(usesWording(source, term, text, wording)).toBe(expected);
});
