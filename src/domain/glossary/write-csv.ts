import Papa from 'papaparse';
import type { GlossaryTerm } from './term';

/** With a byte order mark, by which Excel knows UTF-8, and with an apostrophe before anything that it would run. */
export function writeGlossaryCsv(glossary: readonly GlossaryTerm[], languages: readonly string[]): string {
  const rows = glossary.map(({ term, translations, doNotTranslate, note }) => [
    term,
    ...languages.map((code) => translations[code] ?? ''),
    doNotTranslate ? 'yes' : 'no',
    note,
  ]);
  // Quotes keep a cell whole where a spreadsheet splits at semicolons.
  const options = { escapeFormulae: /^'*[=+\-@]/, quotes: true };
  return `\uFEFF${Papa.unparse([['term', ...languages, 'do_not_translate', 'note'], ...rows], options)}\r\n`;
}
