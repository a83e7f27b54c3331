import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { groupBy } from '@/domain/collections';
import { isUserError, UserError } from '@/domain/errors';
import { DOCUSAURUS_CONFIG, isDocusaurusContent } from '@/domain/import/docusaurus';
import { HOUSEKEEPING, MARKDOWN_EXTENSION, placeFiles, titleFromKey } from '@/domain/import/folder-layout';
import { type MarkdownFile, parseMarkdownFile, parseMarkdownFileLazily } from '@/domain/import/parse-markdown-file';
import { readText } from './read-text';

export interface ContentFile extends MarkdownFile {
  /** Relative to the folder, with forward slashes. */
  path: string;
  key: string;
  language: string;
}

export interface FileNote {
  path: string;
  /** A whole sentence that names the file. */
  message: string;
}

export interface ContentFolder {
  root: string;
  /** Sorted by key. `source` is missing where an article has translations only. */
  articles: { key: string; source?: ContentFile; translations: ContentFile[] }[];
  /** Files that could not be read, each with its cause and remedy. */
  faults: FileNote[];
  /** In a Docusaurus site, what lies outside its content's folders. No new article comes from there. */
  outside: Pick<ContentFolder, 'articles' | 'faults'>;
  /** Files in languages that were not asked for. They are not read. */
  otherLanguages: { path: string; key: string; language: string }[];
  /** MDX files, which are programs as much as text, and are not read. */
  mdxPaths: string[];
  /** Translations that `onlyChanged` left out. */
  unread: { path: string; key: string }[];
}

interface Reading {
  sourceLanguage: string;
  languages?: readonly string[];
  /**
   * What has changed since the folder was last read. Other translations are left out, unless their source is among these,
   * and other sources are parsed only if they are used. An empty set reads every source and no translation.
   */
  onlyChanged?: ReadonlySet<string>;
}

const MAX_FILES = 250_000;

export function listMarkdownFiles(folder: string): { paths: string[]; mdxPaths: string[]; isDocusaurus: boolean } {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) {
    throw new UserError(
      `${folder} ${stats ? 'is a file' : 'does not exist'}; name a folder that holds Markdown files.`,
    );
  }
  const isDocusaurus = readdirSync(folder).some((name) => DOCUSAURUS_CONFIG.test(name));
  const found = globSync('**/*.{md,markdown,mdx}', {
    cwd: folder,
    ignore: ['**/node_modules/**'],
    caseSensitiveMatch: false,
  })
    .filter((path) => !(isDocusaurus && HOUSEKEEPING.test(path)))
    .toSorted();
  const paths = found.filter((path) => MARKDOWN_EXTENSION.test(path));
  if (paths.length === 0 && found.length > 0) {
    throw new UserError(`${folder} holds only MDX, which Forge does not read; name a folder that holds .md files.`);
  }
  if (paths.length === 0) throw new UserError(`${folder} holds no .md file; name a folder that holds Markdown files.`);
  if (paths.length > MAX_FILES)
    throw new UserError(`${folder} holds more than 250,000 Markdown files; split it into several projects.`);
  return { paths, mdxPaths: found.filter((path) => !MARKDOWN_EXTENSION.test(path)), isDocusaurus };
}

/** Reads a folder of Markdown in any of the known layouts. Without `languages`, every language is read. */
export function readContentFolder(folder: string, { sourceLanguage, languages, onlyChanged }: Reading): ContentFolder {
  const { paths, mdxPaths, isDocusaurus } = listMarkdownFiles(folder);
  const result: ContentFolder = {
    root: resolve(folder),
    articles: [],
    faults: [],
    outside: { articles: [], faults: [] },
    otherLanguages: [],
    mdxPaths,
    unread: [],
  };
  const hasUsualFolders = isDocusaurus && [...paths, ...mdxPaths].some(isDocusaurusContent);
  const partOf = (path: string): ContentFolder['outside'] =>
    hasUsualFolders && !isDocusaurusContent(path) ? result.outside : result;
  const files: ContentFile[] = [];
  const seen = new Map<string, string>();
  const placements = placeFiles(paths, [sourceLanguage, ...(languages ?? [])]);
  const changedSources = new Set(
    [...(onlyChanged ?? [])].flatMap((path) => {
      const placement = placements.get(path);
      return placement && (placement.language ?? sourceLanguage) === sourceLanguage ? placement.key : [];
    }),
  );
  for (const [path, { key, language = sourceLanguage }] of placements) {
    const twin = seen.get(`${language} ${key}`);
    seen.set(`${language} ${key}`, path);
    if (languages && !languages.includes(language)) {
      result.otherLanguages.push({ path, key, language });
    } else if (twin) {
      partOf(path).faults.push({
        path,
        message: `${path} and ${twin} are the same article in the same language; keep one of them.`,
      });
    } else if (onlyChanged && language !== sourceLanguage && !onlyChanged.has(path) && !changedSources.has(key)) {
      result.unread.push({ path, key });
    } else {
      const parse = onlyChanged?.size && !onlyChanged.has(path) ? parseMarkdownFileLazily : parseMarkdownFile;
      try {
        // Spreading the file would parse it.
        files.push(Object.assign(parse(readText(result.root, path), path, titleFromKey(key)), { path, key, language }));
      } catch (error) {
        if (!isUserError(error)) throw error;
        partOf(path).faults.push({ path, message: error.message });
      }
    }
  }
  for (const [key, own] of groupBy(files, (file) => file.key)) {
    const source = own.find((file) => file.language === sourceLanguage);
    const translations = own.filter((file) => file.language !== sourceLanguage);
    partOf((source ?? own[0]!).path).articles.push({ key, source, translations });
  }
  return result;
}
