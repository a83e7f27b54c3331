import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runForge } from '@tests/support/command';
import { testFolder } from '@tests/support/runtime';
import { ENGLISH, GERMAN } from './samples';

const file = (title: string, blocks: string[]) => `---\ntitle: ${title}\n---\n\n${blocks.join('\n\n')}\n`;
const GOOD = { 'pumps/en.md': file('Heat pumps', ENGLISH), 'pumps/de.md': file('Wärmepumpen', GERMAN) };

function folderOf(files: Record<string, string | Buffer>) {
  const folder = testFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const linesOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a good folder exits 0, with one object for each file', async () => {
  const { code, stdout } = await runForge(['check', folderOf(GOOD), '--json']);
  expect(code).toBe(0);
  expect(linesOf(stdout)).toEqual(
    ['pumps/en.md', 'pumps/de.md'].map((path) => ({ file: path, verdict: 'passed', score: 100, findings: [] })),
  );
});

test('faults are found beside a dropped block, and in plain words', async () => {
  const german = GERMAN.toSpliced(0, 1).map((block) => block.replace('12.500', '21.500'));
  const folder = folderOf({
    ...GOOD,
    'pumps/de.md': file('Wärmepumpen', german),
    'same/en.md': file('Warm homes', ENGLISH),
    'terms.csv': 'term;German\ncompressor;Verdichter\n',
  });
  const { code, stdout } = await runForge(['check', folder, '--glossary', join(folder, 'terms.csv')]);
  expect(code).toBe(2);
  expect(stdout).toMatch(/paragraph “A heat pump moves.*is missing/);
  expect(stdout).toContain('The source says “€12,500”, but this says “21.500 €”.');
  expect(stdout).toContain('translates “compressor” as “Verdichter”');
  expect(stdout).toContain('the same as that of another article, “pumps/en.md”');
  expect(stdout).toContain('3 files checked: 1 passed');
});

test('a file that cannot be read exits 1, and the others are still checked', async () => {
  const { code, stdout, stderr } = await runForge([
    'check',
    folderOf({ ...GOOD, 'pumps/fr.md': Buffer.from('été', 'latin1') }),
    '--json',
  ]);
  expect(code).toBe(1);
  expect(stderr).toContain('save it as UTF-8');
  expect(linesOf(stdout).map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'failed']);
});
