import { groupBy, unique } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import { isUserError, UserError } from '@/domain/errors';
import { findCollisions, slugOfPage, type V5Page, type V5Rows } from '@/domain/files/v5';
import { canonicalLanguageCode } from '@/domain/languages';
import { addressKey, webAddress } from '@/domain/sources/address';
import type { ContentFile } from '@/server/import/read-content-folder';
import { describeLanguages } from '@/server/projects/create-project';
import { readPageFile } from './read-page-file';

export interface PlannedArticle {
  slug: string;
  isUrgent: boolean;
  jobIds: string[];
  source: ContentFile;
  translations: ContentFile[];
}

export interface PlannedProject {
  id: string;
  name: string;
  /** The source language is first. */
  languages: string[];
  articles: PlannedArticle[];
  prompts: string[];
}

export interface V5Plan {
  projects: PlannedProject[];
  /** One sentence for each page or translation that cannot be carried over. */
  leftOut: string[];
}

const COLLISIONS_SHOWN = 20;

function refuseCollisions({ projects, pages }: V5Rows): void {
  const byProject = groupBy(pages, (page) => page.project_id);
  const collisions = projects.flatMap(({ id, source_language }) =>
    findCollisions(byProject.get(id) ?? [], describeLanguages([source_language])[0]!.code),
  );
  if (collisions.length === 0) return;
  const shown = collisions.slice(0, COLLISIONS_SHOWN).map((urls) => `\n  ${urls.join(' = ')}`);
  throw new UserError(
    `Address collisions (${collisions.length}) block the import; in the mapping’s pages query, keep one page of each or give each a slug.${shown.join('')}`,
  );
}

/** Every model call reads all providers, so one that has no usable address must not be stored. */
function refuseUnreachable({ providers }: V5Rows): void {
  const lost = providers.find(({ kind, base_url }) =>
    base_url ? !/^https?:$/.test(URL.parse(base_url)?.protocol ?? '') : kind === 'openai-compatible',
  );
  if (!lost) return;
  throw new UserError(
    `The provider ${lost.name} has no base_url that starts with http:// or https://; give it one, or leave it out, in the mapping’s providers query.`,
  );
}

/** Works out the whole import from v5's rows and files. It needs no database. */
export function planV5(rows: V5Rows, root: string): V5Plan {
  if (rows.projects.length === 0)
    throw new UserError('The database has no project; check the mapping’s projects query.');
  refuseCollisions(rows);
  refuseUnreachable(rows);
  const jobsByPage = groupBy(rows.jobs, ({ project_id, url }) => {
    const address = webAddress.safeParse(url).data;
    return address && `${project_id} ${addressKey(address)}`;
  });
  const translationsByJob = groupBy([...rows.translations.entries()], ([, { job_id }]) => job_id);
  const leftOut: string[] = [];

  function read(page: V5Page, language: string, file: string | null | undefined): ContentFile | undefined {
    let document: Document;
    try {
      document = readPageFile(root, file, page);
    } catch (error) {
      if (!isUserError(error)) throw error;
      return void leftOut.push(`${page.url} in ${language}: ${error.message}`);
    }
    return {
      path: file!,
      key: addressKey(page.url),
      language,
      document,
      isDraft: false,
      isEmpty: false,
      hasTitle: true,
    };
  }

  function planArticle(page: V5Page, [sourceLanguage = '', ...targets]: string[]): PlannedArticle | undefined {
    const source = read(page, sourceLanguage, page.file);
    if (!source) return undefined;
    const jobs = jobsByPage.get(`${page.project_id} ${source.key}`) ?? [];
    const newestFirst = jobs.flatMap(({ id }) => translationsByJob.get(id) ?? []).toSorted(([a], [b]) => b - a);
    const translations: ContentFile[] = [];
    for (const [language, tries] of groupBy(
      newestFirst,
      ([, row]) => canonicalLanguageCode(row.language) ?? row.language,
    )) {
      if (!targets.includes(language)) {
        leftOut.push(`${page.url} in ${language}: the project is not translated into it.`);
        continue;
      }
      const file = read(page, language, tries.find(([, row]) => row.file)?.[1].file);
      // A model wrote them, so the site says so, and they follow changes to their source.
      const blocks = file?.document.blocks.map((block) =>
        block.by === 'person' ? { ...block, by: 'model' as const } : block,
      );
      if (file && blocks) translations.push({ ...file, document: { blocks } });
    }
    return {
      slug: slugOfPage(page, sourceLanguage),
      isUrgent: jobs.some((job) => job.is_urgent),
      jobIds: jobs.map(({ id }) => id),
      source,
      translations,
    };
  }

  const projects = rows.projects.map(({ id, name, source_language }) => {
    const isOwn = ({ project_id }: { project_id: string }): boolean => project_id === id;
    const codes = [source_language, ...rows.languages.filter(isOwn).map(({ language }) => language)];
    const languages = describeLanguages(codes).map(({ code }) => code);
    const articles = rows.pages.filter(isOwn).flatMap((page) => planArticle(page, languages) ?? []);
    return { id, name, languages, articles, prompts: unique(rows.prompts.filter(isOwn).map(({ body }) => body)) };
  });
  return { projects, leftOut };
}
