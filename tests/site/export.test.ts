import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { withdraw } from '@/server/publishing/addresses/withdraw';
import { writeFiles } from '@tests/support/project';
import { testFolder } from '@tests/support/runtime';
import { checkExportFolder, exportSite } from '@worker/site/export-site';
import { readLedger, writeLedger } from '@worker/site/export/ledger';
import { readTree } from './inspect';
import { testSite } from './support';

test('an export writes what changed, and removes only Forge’s own untouched files', async () => {
  const site = await testSite({ searches: true });
  const [one, two, three] = (await site.articles(3)) as [number, number, number];
  await site.approve(
    { masterId: one },
    { masterId: two, body: 'Aardvark' },
    { masterId: three },
    { masterId: two, language: 'de' },
  );
  const out = writeFiles({ CNAME: 'example.org', 'en/notes.txt': 'mine' });
  const indexed = (folder: string) => {
    const fragments = join(folder, 'pagefind/en/0/fragment');
    return readdirSync(fragments)
      .map((name) => gunzipSync(readFileSync(join(fragments, name))).toString())
      .join();
  };
  await exportSite(site.runtime, site.projectId, out);
  expect(readTree(out)).toEqual({ ...readTree(site.folder), CNAME: 'example.org', 'en/notes.txt': 'mine' });
  expect(indexed(out)).toContain('Aardvark');
  expect(indexed(site.folder)).toContain('Aardvark');

  const edits = { 'robots.txt': 'edited', 'en/article-3/index.html': 'edited' };
  writeFiles(edits, out);
  const style = statSync(join(out, 'style.css')).ino;
  await site.act(withdraw, { masterId: two });
  await site.act(withdraw, { masterId: three });
  const live = readTree(site.folder);
  rmSync(dirname(site.folder), { recursive: true });
  await checkExportFolder(out);
  await exportSite(site.runtime, site.projectId, out);
  expect(readTree(out)).toEqual({ ...live, ...edits, CNAME: 'example.org', 'en/notes.txt': 'mine' });
  expect(statSync(join(out, 'style.css')).ino).toBe(style);
  expect(indexed(out)).not.toContain('Aardvark');
  expect([existsSync(join(out, 'de')), existsSync(join(out, 'pagefind/de'))]).toEqual([false, false]);
});

test('a file or a symlink in the way stops an export before it writes', async () => {
  const site = await testSite();
  await site.approve({ masterId: (await site.articles(1))[0]! });
  const out = writeFiles({ 'style.css': 'mine' });
  await expect(exportSite(site.runtime, site.projectId, out)).rejects.toThrow('style.css is not as Forge wrote it');
  expect(readdirSync(out)).toEqual(['style.css']);

  const [linked, elsewhere] = [testFolder(), testFolder()];
  symlinkSync(elsewhere, join(linked, 'en'));
  await expect(exportSite(site.runtime, site.projectId, linked)).rejects.toThrow('not as Forge wrote it');
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('a large ledger reads back whole, also as the one line that 0.3.0 wrote', () => {
  const ledger = new Map(Array.from({ length: 2500 }, (_, at) => [`en/${at}/index.html`, { hashes: [`${at}`] }]));
  const folder = writeFiles({ '.forge-files.json': JSON.stringify(Object.fromEntries(ledger)) });
  expect(readLedger(folder)).toEqual(ledger);
  writeLedger(folder, ledger);
  expect(readLedger(folder)).toEqual(ledger);
});

test('a folder that cannot take the site is refused beforehand', async () => {
  const folder = writeFiles({ file: '', 'site/index.html': 'mine', 'parent/data/secret': '' });
  const home = join(folder, 'parent/data');
  const check = (path: string) => checkExportFolder(join(folder, path), home);
  await expect(check('file')).rejects.toThrow('is a file');
  await expect(check('file/below')).rejects.toThrow('is a file');
  await expect(check('site')).rejects.toThrow('index.html is not as Forge wrote it');
  await expect(check('parent')).rejects.toThrow('a folder of its own');
  await expect(check('parent/data/sites/1/live')).rejects.toThrow('a folder of its own');
  writeFileSync(join(folder, 'site/.forge-files.json'), '{broken');
  await expect(check('site')).rejects.toThrow('index.html');
  await expect(check('new/site')).resolves.toBeUndefined();
});
