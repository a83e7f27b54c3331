import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { oneLine } from '@/domain/document/plain-text';
import { applyRow, readGlossaryCsv } from '@/domain/glossary/read-csv';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { writeGlossaryCsv } from '@/domain/glossary/write-csv';
import { deleteTerm } from '@/server/glossary/delete-term';
import { exportGlossary } from '@/server/glossary/export-glossary';
import { importGlossary } from '@/server/glossary/import-glossary';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { saveTerm } from '@/server/glossary/save-term';
import { editor, testRuntime } from '@tests/support/runtime';
import { seedProject } from './support';

const LANGUAGES = { source: 'en', targets: ['de', 'fr'] };
const CLEAN =
  'term,de,fr,do_not_translate,note\nheat pump,Wärmepumpe,pompe à chaleur,no,"Air, not ground"\nNordwarm,,,yes,\n';
const TERMS: GlossaryTerm[] = [
  {
    term: 'heat pump',
    translations: { de: 'Wärmepumpe', fr: 'pompe à chaleur' },
    doNotTranslate: false,
    note: 'Air, not ground',
  },
  { term: 'Nordwarm', translations: {}, doNotTranslate: true, note: '' },
];

const read = (file: string | Buffer) =>
  readGlossaryCsv(Buffer.from(file), 'terms.csv', LANGUAGES).rows.map((row) => applyRow(row));
const withDelimiter = (delimiter: string) => Papa.unparse(Papa.parse<string[]>(CLEAN).data, { delimiter });

test.for<[string, string | Buffer]>([
  ['a clean file', CLEAN],
  ['semicolons after a sep line', `sep=;\r\n${withDelimiter(';')}`],
  ['UTF-16 with tabs and two title rows', Buffer.from(`\uFEFFGlossary, autumn\n\n${withDelimiter('\t')}`, 'utf16le')],
  ['language names', CLEAN.replace(/.*/, 'English,Deutsch,French (fr),Do not translate?,Comments')],
  ['regional codes', CLEAN.replace(/.*/, ' Source term ,de_DE,Translation (FR-fr),DNT,Notes')],
  ['blank and repeated rows', `${CLEAN},,,,\n\n${CLEAN}`],
])('reads %s', ([, file]) => {
  expect(read(file)).toEqual(TERMS);
});

test.for<[string | Buffer, string]>([
  ['heat pump,Wärmepumpe\n', 'has no header'],
  [`${CLEAN}boiler,"Kessel\n`, 'Row 4 of terms.csv has a quote that is not closed'],
  [`${CLEAN}boiler,Kessel,chaudière,no,gas, or oil\n`, 'Row 4 of terms.csv has more cells'],
  [`${CLEAN}boiler,,,maybe,\n`, 'says “maybe”'],
  [`${CLEAN},Kessel,,,\n`, 'has no term'],
  [`${CLEAN}Heat Pump,Heizpumpe,,,\n`, 'repeats “Heat Pump”'],
  ['term,de,German\n', 'two columns for de'],
  [Buffer.from(CLEAN, 'latin1'), 'save it as UTF-8'],
  [Buffer.alloc(5_000_001, 'a'), 'larger than 5 MB'],
])('refuses a bad file (%#)', ([file, message]) => {
  expect(() => read(file)).toThrow(message);
});

test('an export reads back the same, and no cell of it is a formula', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`=+-@'",;|aä1 `.split('')), maxLength: 8 })
    .map(oneLine)
    .filter(Boolean);
  fc.assert(
    fc.property(text, text, text, (term, de, note) => {
      const terms = [{ term, translations: { de }, doNotTranslate: false, note }];
      const csv = writeGlossaryCsv(terms, LANGUAGES.targets);
      expect(read(csv)).toEqual(terms);
      expect(
        Papa.parse<string[]>(csv)
          .data.flat()
          .filter((cell) => /^[=+\-@]/.test(cell)),
      ).toEqual([]);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('an import adds and updates, all or nothing, and says what to redo', async () => {
  const runtime = await testRuntime();
  const projectId = await seedProject(runtime);
  const upload = (text: string) =>
    importGlossary(runtime.db, editor, { projectId, fileName: 'terms.csv', bytes: Buffer.from(text) });

  expect(await upload(CLEAN)).toMatchObject({ added: 2, changed: 0 });
  await expect(upload('term,de\nboiler,Kessel\n,Pumpe\n')).rejects.toThrow('Row 3');
  expect(await loadGlossary(runtime.db, projectId)).toMatchObject(TERMS);
  expect(await upload(await exportGlossary(runtime.db, projectId))).toMatchObject({
    added: 0,
    changed: 0,
    unchanged: 2,
  });
  expect(await upload('id,term,de,sv\n7,heat pump,Luftwärmepumpe,värmepump\n')).toMatchObject({
    changed: 1,
    ignoredColumns: ['id', 'sv'],
    rewordings: [{ term: 'heat pump', languages: ['de'] }],
  });
  expect((await loadGlossary(runtime.db, projectId))[0]).toMatchObject({
    translations: { fr: 'pompe à chaleur' },
    note: 'Air, not ground',
  });
});

test('a term is saved, renamed and deleted, in its own project only', async () => {
  const runtime = await testRuntime();
  const { db } = runtime;
  const [projectId, otherId] = [await seedProject(runtime), await seedProject(runtime)];
  const term = { projectId, ...TERMS[0]! };
  expect(await saveTerm(db, editor, term)).toEqual([{ term: 'heat pump', languages: ['de', 'fr'] }]);
  await expect(saveTerm(db, editor, { ...term, term: 'Heat Pump' })).rejects.toThrow('in the glossary already');

  const idOf = async () => (await loadGlossary(db, projectId))[0]!.id;
  expect(await saveTerm(db, editor, { ...term, id: await idOf(), note: 'Air' })).toEqual([]);
  await saveTerm(db, editor, { ...term, id: await idOf(), term: 'air pump', translations: { fr: '' } });
  expect((await loadGlossary(db, projectId)).map(({ term: name, translations }) => [name, translations])).toEqual([
    ['air pump', { de: 'Wärmepumpe' }],
  ]);

  await expect(deleteTerm(db, editor, { projectId: otherId, id: await idOf() })).rejects.toThrow('does not exist');
  await deleteTerm(db, editor, { projectId, id: await idOf() });
  expect(await loadGlossary(db, projectId)).toEqual([]);
});
