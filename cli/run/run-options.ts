import { basename, resolve } from 'node:path';
import { unique } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { placeFiles } from '@/domain/import/folder-layout';
import { DEFAULT_LANGUAGE_CODES, describeLanguage } from '@/domain/languages';
import { parseBaseUrl } from '@/domain/site/base-url';
import { listMarkdownFiles } from '@/server/import/read-content-folder';
import { newProjectSchema } from '@/server/projects/create-project';

/** As typed on the command line. */
export interface RunFlags {
  topic?: string;
  articles?: string;
  from?: string;
  out: string;
  languages?: string;
  baseUrl?: string;
  project?: string;
  budget?: string;
  budgetTokens?: string;
  demo?: boolean;
  yes?: boolean;
  json?: boolean;
}

export interface RunOptions {
  /** The topic, or the folder's name in words. */
  name: string;
  folder?: string;
  articles: number;
  out: string;
  languages?: string[];
  baseUrl?: string;
  slug?: string;
  budget?: { dollars?: number; tokens?: number };
  demo: boolean;
  yes: boolean;
  json: boolean;
}

const DEFAULT_ARTICLES = 3;

function numberFlag(flag: string, typed: string | undefined, most: number, pattern = /^\d+$/): number | undefined {
  if (typed === undefined) return undefined;
  if (pattern.test(typed) && Number(typed) > 0 && Number(typed) <= most) return Number(typed);
  throw new UserError(
    `${flag} is not valid; set it to a number above 0 and up to ${most.toLocaleString('en')}, without separators.`,
  );
}

/** Checks all that can be checked before a database is started. */
export function parseRunFlags(flags: RunFlags): RunOptions {
  if ((flags.topic === undefined) === (flags.from === undefined)) {
    throw new UserError('Say what to publish: give either --topic "…" or --from FOLDER.');
  }
  if (flags.from !== undefined && flags.articles !== undefined) {
    throw new UserError('--articles goes with --topic; with --from, every article in the folder is published.');
  }
  if (flags.project !== undefined && !/^[a-z\d][a-z\d-]{0,79}$/.test(flags.project)) {
    throw new UserError('--project is not valid; use lower-case letters, digits and hyphens, as in home-heating.');
  }
  const folder = flags.from === undefined ? undefined : resolve(flags.from);
  if (folder) listMarkdownFiles(flags.from!);
  const name = newProjectSchema.shape.topic.safeParse(flags.topic ?? (basename(folder!).slice(0, 200) || 'Site'));
  if (!name.success) throw new UserError(`--topic is not valid. ${name.error.issues[0]!.message}`);
  const codes = flags.languages?.split(/[\s,;]+/).filter(Boolean);
  if (codes?.length === 0)
    throw new UserError('--languages is empty; list codes such as en,fr, or leave it out for all 24.');
  const dollars = numberFlag('--budget', flags.budget, 1_000_000, /^\d+(\.\d{1,2})?$/);
  const tokens = numberFlag('--budget-tokens', flags.budgetTokens, 1e12);
  return {
    name: name.data,
    folder,
    articles: numberFlag('--articles', flags.articles, 10_000) ?? DEFAULT_ARTICLES,
    out: resolve(flags.out),
    languages: codes && unique(codes.map((code) => describeLanguage(code).code)),
    baseUrl: flags.baseUrl === undefined ? undefined : parseBaseUrl(flags.baseUrl),
    slug: flags.project,
    budget: dollars || tokens ? { dollars, tokens } : undefined,
    demo: !!flags.demo,
    yes: !!flags.yes,
    json: !!flags.json,
  };
}

/** A new project's languages, the source first: for a folder, the first of them in which it is mostly written. */
export function languagesOfNewProject({ languages, folder }: RunOptions): string[] {
  const codes = languages ?? [...DEFAULT_LANGUAGE_CODES];
  if (!folder) return codes;
  const files = [...placeFiles(listMarkdownFiles(folder).paths, codes).values()];
  const countOf = (code: string): number => files.filter(({ language = codes[0] }) => language === code).length;
  const most = Math.max(...codes.map(countOf));
  const source = codes.find((code) => countOf(code) * 2 > most) ?? codes[0]!;
  return [source, ...codes.filter((code) => code !== source)];
}
