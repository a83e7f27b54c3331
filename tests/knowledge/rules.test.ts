import { expect, test } from 'vitest';
import { digestAsDraft } from '@/domain/digests/digest-prompt';
import { makeDocument } from '@/domain/document/make-document';
import { checkGrounding } from '@/domain/knowledge/check-grounding';
import { CONTEXT_TOKENS, cutAsset, passageChooser } from '@/domain/knowledge/passages';
import { checkDraft, draftRules } from '@/domain/writing/check-draft';
import { SAMPLE_DRAFT } from '@/domain/writing/samples';
import { countTokens } from '@/domain/writing/tokens';

const COPIED = 'a heat pump in a well insulated house gives far more warmth than the power that it takes';
const cut = (text: string, id = 1) => cutAsset({ id, title: 'Report', url: null, text });
const passages = cut(`In tests, ${COPIED}. It costs €12,000, lasts twenty years and uses 3.5 kWh.`).map(
  ({ passage }) => passage,
);

test('the passage that fits the title is chosen from a long text, within the budget', () => {
  const filler = 'The council met again and spoke at length about the roads of the valley. '.repeat(8);
  const text = [...Array<string>(300).fill(filler), 'Radiators are bled with a small key.', filler].join('\n\n');
  const chosen = passageChooser(cut(text))('How to bleed a radiator');
  expect(chosen.some((one) => one.text.includes('small key'))).toBe(true);
  expect(countTokens(chosen.map((one) => one.text).join(''))).toBeLessThan(CONTEXT_TOKENS);
});

test('a passage holds no address, tag or id', () => {
  const [only] = cut('See https://example.org/a or [this](ID_7), mail a@example.org <script>x()</script> [SRC_9.1].');
  expect(only!.passage.text).toBe('See … or [this](…), mail … … […].');
});

function check(body: string) {
  const task = { ...SAMPLE_DRAFT, context: { passages, skills: [], isDigest: false } };
  return checkDraft({ description: 'What it costs.', body }, task, draftRules(task, 'en'));
}

test('citations leave the text and stay with their blocks', () => {
  const checked = check(
    'It is dear [SRC_1.1].\n\n## Prices\n\n| a | b |\n| - | - |\n| c | d |\n\n[SRC_1.1]\n\nAsk around.',
  );
  expect(checked).toMatchObject({ value: { cites: [[], [], ['SRC_1.1'], [], ['SRC_1.1'], []] } });
  expect(JSON.stringify('value' in checked && checked.value.document)).toMatch(/^(?!.*SRC_).*"It is dear\."/);
});

test.each([
  ['[SRC_2.1]', 'SRC_2.1 was not offered as a source'],
  ['as SRC_1.1 says', 'a citation is not written as [SRC_12.3]'],
  ['', 'it cites none of its sources'],
])('a draft that cites with “%s” fails', (mark, problem) => {
  expect(check(`It is dear ${mark}.\n\n## Prices\n\nAsk around.`)).toEqual({ problem });
});

test('an issue’s item must name its sources', () => {
  const reply = { description: '', introduction: 'News.', items: [{ heading: 'A', text: 'B.', sources: [] }] };
  expect(digestAsDraft(reply)).toHaveProperty('problem');
});

test.each([
  ['It is 12 000 euros for 20 years, at 3.5 kWh.', true, []],
  ['1. Ask.\n2. Pay €12,000.', true, []],
  ['It is €15,000.', true, ['doubt: No cited passage holds “€15,000”.']],
  ['It weighs 3.5 kg.', true, ['doubt: No cited passage holds “3.5 kg”.']],
  ['It is €12,000.', false, ['doubt: No cited passage holds “€12,000”.']],
  [`Indeed, ${COPIED.toUpperCase()}.`, false, [expect.stringMatching(/^blocking: .*copied from “Report”/)]],
])('QA on “%s”', (body, cites, expected) => {
  const document = makeDocument({ title: 'Pumps', description: 'On pumps.', body }, 'model');
  const cited: [string, typeof passages][] = cites ? [[document.blocks[2]!.id, passages]] : [];
  const findings = checkGrounding(document, 'en', { offered: passages, cited, skills: [] });
  expect(findings.map(({ severity, message }) => `${severity}: ${message}`)).toEqual(expected);
});
