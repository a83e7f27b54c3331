import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { groupBy } from '@/domain/collections';
import { decodeText } from '@/domain/decode-text';
import { isUserError, UserError } from '@/domain/errors';
import { placeFiles, titleFromKey } from '@/domain/import/folder-layout';
import { type MarkdownFile, parseMarkdownFile } from '@/domain/import/parse-markdown-file';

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
  /** Files in languages that were not asked for. They are not read. */
  otherLanguages: { path: string; key: string; language: string }[];
}

const MAX_FILE_BYTES = 4_000_000;
const MAX_FILES = 250_000;

export function listMarkdownFiles(folder: string): string[] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) {
    throw new UserError(
      `${folder} ${stats ? 'is a file' : 'does not exist'}; name a folder that holds Markdown files.`,
    );
  }
  const paths = globSync('**/*.{md,markdown}', {
    cwd: folder,
    ignore: ['**/node_modules/**'],
    caseSensitiveMatch: false,
  });
  if (paths.length === 0) throw new UserError(`${folder} holds no .md file; name a folder that holds Markdown files.`);
  if (paths.length > MAX_FILES)
    throw new UserError(`${folder} holds more than 250,000 Markdown files; split it into several projects.`);
  return paths.toSorted();
}

/** Reads a folder of Markdown in any of the known layouts. Without `languages`, every language is read. */
export function readContentFolder(
  folder: string,
  { sourceLanguage, languages }: { sourceLanguage: string; languages?: readonly string[] },
): ContentFolder {
  const result: ContentFolder = { root: resolve(folder), articles: [], faults: [], otherLanguages: [] };
  const files: ContentFile[] = [];
  const seen = new Map<string, string>();
  const placements = placeFiles(listMarkdownFiles(folder), [sourceLanguage, ...(languages ?? [])]);
  for (const [path, { key, language = sourceLanguage }] of placements) {
    const twin = seen.get(`${language} ${key}`);
    seen.set(`${language} ${key}`, path);
    if (languages && !languages.includes(language)) {
      result.otherLanguages.push({ path, key, language });
    } else if (twin) {
      result.faults.push({
        path,
        message: `${path} and ${twin} are the same article in the same language; keep one of them.`,
      });
    } else {
      try {
        files.push({ path, key, language, ...parseMarkdownFile(readText(result.root, path), path, titleFromKey(key)) });
      } catch (error) {
        if (!isUserError(error)) throw error;
        result.faults.push({ path, message: error.message });
      }
    }
  }
  result.articles = [...groupBy(files, (file) => file.key)].map(([key, own]) => ({
    key,
    source: own.find((file) => file.language === sourceLanguage),
    translations: own.filter((file) => file.language !== sourceLanguage),
  }));
  return result;
}

function readText(root: string, path: string): string {
  let bytes: Buffer | undefined;
  try {
    if (statSync(join(root, path)).size <= MAX_FILE_BYTES) bytes = readFileSync(join(root, path));
  } catch (error) {
    throw new UserError(`${path} cannot be read (${(error as NodeJS.ErrnoException).code}); check its permissions.`);
  }
  if (!bytes) throw new UserError(`${path} is larger than 4 MB; split it into several articles.`);
  const text = decodeText(bytes, path);
  if (text.includes('\0'))
    throw new UserError(`${path} is not text, or is UTF-16 without a byte order mark; save it as UTF-8.`);
  return text;
}
