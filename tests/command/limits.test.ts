import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { runForge } from '@tests/support/command';

/** A command that read or expanded these inputs would die of its heap limit, and print no reason. */
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=96' };
const GIGABYTE = 2 ** 30;

function write(path: string, text: string, size?: number) {
  const file = join(inject('scratch'), 'limits', path);
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, text);
  if (size) truncateSync(file, size);
  return file;
}

test('huge and deeply nested Markdown is refused file by file, in a small heap', async () => {
  const head = '---\ntitle: Limits\n---\n';
  const aliases = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]\n`);
  write('texts/aliases/en.md', `---\ntitle: Limits\na0: &a0 x\n${aliases.join('')}---\nText.`);
  write('texts/huge/en.md', head, GIGABYTE);
  write('texts/lists/en.md', head + Array.from({ length: 900 }, (_, at) => `${'  '.repeat(at)}- item\n`).join(''));
  write('texts/quotes/en.md', `${head}${'>'.repeat(200_000)} deep`);
  const folder = join(write('texts/tags/en.md', head + '<div>'.repeat(150_000)), '../..');

  const { code, stderr } = await runForge(['check', folder], SMALL_HEAP);
  expect(code).toBe(1);
  expect(stderr).toMatch(/aliases.en\.md.*alias/i);
  expect(stderr).toMatch(/huge.en\.md.*larger than/);
  expect(stderr).toMatch(/lists.en\.md.*nested too deeply/);
  expect(stderr).toMatch(/quotes.en\.md.*nested too deeply/);
  expect(stderr).toMatch(/tags.en\.md.*tags are open at once/);
});

test.each([
  [['extract'], 'huge.html', '<p>', GIGABYTE, /larger than 20 MB/],
  [['extract'], 'deep.html', '<div>'.repeat(200_000), undefined, /6,000 tags open at once/],
  [['import', 'keywords', '--dry-run'], 'huge.csv', 'Keyword\n', GIGABYTE, /larger than 20 MB/],
])('forge %s refuses %s in a small heap', async (command, name, text, size, reason) => {
  const { code, stderr } = await runForge([...command, write(name, text, size)], SMALL_HEAP);
  expect(stderr).toMatch(reason);
  expect(code).toBe(1);
});
