import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const saying = (words: string) => expect.stringContaining(words);

test('every reader refuses input of too many parts or levels, in a small heap', async () => {
  const options = ['--max-old-space-size=128', '--import=tsx', 'tests/files/read-oversized.ts'];
  const { stdout } = await promisify(execFile)(process.execPath, options);
  expect(JSON.parse(stdout)).toEqual({
    'empty CSV rows': saying('more than 200,000 rows'),
    'CSV rows': saying('more than 200,000 rows'),
    'CSV quotes': saying('full of quotes'),
    'glossary rows': saying('more than 200,000 rows'),
    'a far XLSX cell': saying('more than 10,000,000 cells'),
    'a far XLSX row': saying('more than 10,000,000 cells'),
    'XLIFF tags': saying('more than 1,000,000 tags'),
    'string file values': saying('more than 250,000 values'),
    'long YAML': saying('more than 100,000 characters'),
    'deep YAML': saying('is broken at line 2'),
    'deep TOML': saying('is broken at line 2'),
    'feed tags': saying('too long for a feed'),
    'a deep feed': saying('is not a feed'),
    'sitemap addresses': saying('more than 500,000 addresses'),
    'a deep sitemap': saying('nested too deeply'),
    'WordPress values': saying('more than 200,000 values'),
    'deep documents': saying('more than 1,000,000 objects'),
    'document labels': saying('a list of texts'),
    'closing tags': saying('more than 200,000 closing tags'),
    'open tags': saying('6,000 tags open at once'),
    entities: saying('more than 100,000 signs'),
  });
});
