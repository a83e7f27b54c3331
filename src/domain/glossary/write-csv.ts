import { writeCsv } from '@/domain/files/table';
import type { GlossaryTerm } from './term';

export function writeGlossaryCsv(glossary: readonly GlossaryTerm[], languages: readonly string[]): string {
  const rows = glossary.map(({ term, translations, doNotTranslate, note }) => [
    term,
    ...languages.map((code) => translations[code] ?? ''),
    doNotTranslate ? 'yes' : 'no',
    note,
  ]);
  return writeCsv([['term', ...languages, 'do_not_translate', 'note'], ...rows]);
}
