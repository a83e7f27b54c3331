import { squeezed } from '@/domain/files/table';
import { baseLanguage, canonicalLanguageCode, languageName } from '@/domain/languages';

/** The languages that a glossary is read for. */
export interface GlossaryLanguages {
  source: string;
  targets: readonly string[];
}

/** `term`, `doNotTranslate`, `note` or a language's code; undefined for a column that Forge has no use for. */
export type Column = string | undefined;

const FIELDS: [Column, RegExp][] = [
  ['term', /^(?:(?:source|glossary)?terms?|source(?:text)?|original|word|phrase|begriff|terme|termino|termine)$/],
  ['doNotTranslate', /^(?:do(?:not|nt)translate|dnt|notranslate|(?:un|non|not)translatable|keep(?:asis)?)$/],
  ['note', /^(?:notes?|comments?|description|definition|context|remarks?)$/],
];

/** Gives the language that a heading such as `de`, `de_DE`, `German`, `Deutsch` or `Translation (de)` names. */
function languageReader(codes: readonly string[]): (heading: string) => string | undefined {
  const namesOf = (code: string): string[] => [
    languageName(code),
    new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code,
  ];
  const byName = new Map(codes.flatMap((code) => namesOf(code).map((name) => [squeezed(name), code])));
  const read = (text: string): string | undefined => {
    const tag = canonicalLanguageCode(text) ?? '';
    return (
      byName.get(squeezed(text)) ??
      codes.find((code) => code === tag) ??
      codes.find((code) => code === baseLanguage(tag))
    );
  };
  return (heading) => {
    const bare = heading.replace(/^(?:translation|target|term)s?[\s_:-]*|[\s_:-]*(?:translation|term)s?$/gi, '');
    const [outside = '', inside = ''] = bare.split(/[()[\]]/);
    return (
      read(heading) ??
      read(bare) ??
      (/^[a-z]/.test(inside) ? (read(inside) ?? read(outside)) : (read(outside) ?? read(inside)))
    );
  };
}

/** Gives a row's meaning as a header, or undefined if it is none. The source language's column may hold the terms. */
export function headerReader({
  source,
  targets,
}: GlossaryLanguages): (cells: readonly string[]) => Column[] | undefined {
  const languageOf = languageReader([source, ...targets]);
  return (cells) => {
    const named = cells.map((cell) =>
      cell.length > 60
        ? undefined
        : (FIELDS.find(([, pattern]) => pattern.test(squeezed(cell)))?.[0] ?? languageOf(cell)),
    );
    const termAt = named.includes('term') ? named.indexOf('term') : named.indexOf(source);
    const columns = named.map((column, at) =>
      at === termAt
        ? 'term'
        : column === 'term' || column === source || (column === 'note' && named.indexOf('note') < at)
          ? undefined
          : column,
    );
    return termAt >= 0 && columns.filter(Boolean).length > 1 ? columns : undefined;
  };
}
