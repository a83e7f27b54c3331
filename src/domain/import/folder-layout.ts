import { posix } from 'node:path';
import { groupBy } from '@/domain/collections';
import { baseLanguage, canonicalLanguageCode, DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { docusaurusSource } from './docusaurus';

/** Which article a file belongs to. Without a language, the file is in the source language. */
export interface Placement {
  key: string;
  language?: string;
}

export const MARKDOWN_EXTENSION = /\.(md|markdown)$/i;

/** What a repository says about itself, at its top. */
export const HOUSEKEEPING = /^(readme|changelog|license|contributing|code_of_conduct|security)\.[^/]*$/i;

/** Many names are also rare languages' codes (`os.md`, `new.md`), so a name alone is never enough. */
function languageNamed(name: string, expected: readonly string[]): string | undefined {
  const code = canonicalLanguageCode(name);
  return code && (baseLanguage(code).length === 2 || expected.includes(code) || code === 'fil') ? code : undefined;
}

function placeInDocusaurus(stem: string, expected: readonly string[]): Placement | undefined {
  const translated = docusaurusSource(stem);
  const language = translated && languageNamed(translated.locale, expected);
  return language ? { key: translated.source, language } : undefined;
}

/**
 * Works out a folder's layout from its files' paths: `<article>/<language>.md`, `name.<language>.md`,
 * `<language>/name.md`, Docusaurus's or plain files. `expected` are the project's languages, the source first.
 */
export function placeFiles(paths: readonly string[], expected: readonly string[]): Map<string, Placement> {
  const stems = new Map(paths.map((path) => [path, path.normalize('NFC').replace(MARKDOWN_EXTENSION, '')]));
  const allStems = new Set(stems.values());
  const named = (name: string): string | undefined => languageNamed(name, expected);
  const isLikely = (code: string | undefined): boolean =>
    !!code && (expected.includes(code) || DEFAULT_LANGUAGE_CODES.includes(baseLanguage(code)));

  const articleFolders = new Set<string>();
  for (const [folder, inside] of groupBy(allStems, (stem) => posix.dirname(stem))) {
    const codes = inside.map((stem) => named(posix.basename(stem)));
    const isAllLanguages = codes.every(Boolean) && codes.some(isLikely);
    if (isAllLanguages || codes.includes(expected[0])) articleFolders.add(folder);
  }

  const topFolders = groupBy(
    [...allStems].filter((stem) => stem.includes('/')),
    (stem) => stem.split('/', 1)[0]!,
  );
  const hasSourceFolder = [...topFolders.keys()].some((name) => named(name) === expected[0]);
  const holdsOnlyLanguages = [...topFolders.keys()].every((name) => isLikely(named(name))) && topFolders.size > 1;
  // Sections such as `hr/` and `it/` have an index page too, so that alone shows no translation.
  function mirrorsRoot(name: string, inside: string[]): boolean {
    const twins = inside.map((stem) => stem.slice(name.length + 1)).filter((stem) => allStems.has(stem));
    return twins.length === inside.length || twins.some((stem) => !/^(_?index|readme)$/i.test(stem));
  }
  const languageFolders = new Set(
    [...topFolders]
      .filter(([name, inside]) => named(name) && (hasSourceFolder || holdsOnlyLanguages || mirrorsRoot(name, inside)))
      .map(([name]) => name),
  );

  function suffixed(stem: string): Required<Placement> | undefined {
    const [, key, suffix = ''] = /^(.*[^/])\.([\w-]+)$/.exec(stem) ?? [];
    const language = named(suffix);
    return key && language ? { key, language } : undefined;
  }
  const suffixedKeys = new Set(
    [...allStems].flatMap((stem) => (isLikely(suffixed(stem)?.language) ? suffixed(stem)!.key : [])),
  );

  function place(stem: string): Placement {
    const folder = posix.dirname(stem);
    const language = named(posix.basename(stem));
    if (language && articleFolders.has(folder)) return { key: folder === '.' ? 'index' : folder, language };
    const hugo = suffixed(stem);
    if (hugo && (suffixedKeys.has(hugo.key) || allStems.has(hugo.key))) return hugo;
    const top = stem.split('/', 1)[0]!;
    if (stem !== top && languageFolders.has(top)) return { key: stem.slice(top.length + 1), language: named(top) };
    return { key: stem };
  }
  return new Map([...stems].map(([path, stem]) => [path, placeInDocusaurus(stem, expected) ?? place(stem)]));
}

/** A title for a file that gives none: `guides/getting-started/index` is "Getting started". */
export function titleFromKey(key: string): string {
  const words =
    posix
      .basename(key.replace(/\/(_?index|readme)$/i, ''))
      .replace(/[-_]+/g, ' ')
      .trim() || 'Untitled';
  return words[0]!.toUpperCase() + words.slice(1);
}

/** Where a new translation goes, in the layout of its source. `usesFolders` is for a source that names no language. */
export function translationPath(sourcePath: string, key: string, language: string, usesFolders: boolean): string {
  const extension = MARKDOWN_EXTENSION.exec(sourcePath)![0];
  const stem = sourcePath.slice(0, -extension.length);
  const plain = stem.normalize('NFC');
  if (plain === key) return usesFolders ? `${language}/${sourcePath}` : `${stem}.${language}${extension}`;
  if (plain.startsWith(`${key}.`)) return `${stem.replace(/[^.]+$/, language)}${extension}`;
  const isInLanguageFolder = plain.endsWith(`/${key}`) && posix.dirname(plain) !== key;
  return isInLanguageFolder
    ? sourcePath.replace(/^[^/]+/, language)
    : `${stem.replace(/[^/]+$/, language)}${extension}`;
}
