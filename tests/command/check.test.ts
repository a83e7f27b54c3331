import { expect, test } from 'vitest';
import { FIVE, markdownFile } from '@tests/content/article';
import { runForge } from '@tests/support/command';
import { writeFiles } from '@tests/support/project';

test('forge check lets no draft fail a build, and says what it has not checked', async () => {
  const folder = writeFiles({
    'warm.md': markdownFile(FIVE),
    'next.md': '---\ntitle: TODO\ndraft: true\n---\n\nTODO\n',
    'next.de.md': markdownFile(FIVE),
    'tabs.mdx': markdownFile(FIVE),
  });
  const { code, stdout, stderr } = await runForge(['check', folder]);
  expect(stdout).toContain('1 file checked: 1 passed');
  expect(stderr).toMatch(/drafts: 2 files.*MDX is not read: 1 file, such as "tabs.mdx"/s);
  expect(code).toBe(0);
});
