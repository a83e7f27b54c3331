import { join } from 'node:path';
import { groupBy, unique } from '@/domain/collections';
import { placeStringFiles } from '@/domain/strings/patterns';
import { type Analysis, describeLayout } from '@/domain/sync/connections';
import { detectFrameworks, detectLayout } from '@/domain/sync/detect-layout';
import { proposeTerms } from '@/domain/sync/propose-terms';
import { asJson } from '@/server/database/client';
import { readStringFiles } from '@/server/import/import-strings';
import { readContentFolder } from '@/server/import/read-content-folder';
import { readText } from '@/server/import/read-text';
import { loadLanguages } from '@/server/languages/list-languages';
import type { Runtime } from '@/server/runtime';
import { openWorkingCopy } from '@worker/delivery/git/working-copy';
import { messageStage, type Task } from '@worker/delivery/message-stage';
import type { Stage } from '@worker/queue/stage';

const ARTICLES_SAMPLED = 200;

async function analyse(task: Task<'git'>): Promise<void> {
  const { id, projectId } = task.connection;
  const { root, files } = await openWorkingCopy(task);
  const project = await loadLanguages(task.runtime.db, projectId);
  const paths = [...files.keys()];
  const layout = detectLayout(paths, project.sourceLanguage);
  const folder =
    layout.contentFolder === null ? undefined : readContentFolder(join(root, layout.contentFolder), project);
  const places = placeStringFiles(paths, layout.stringFiles);
  const strings = readStringFiles(root, places, ({ language }) => project.languages.includes(language)).files;

  const stringFiles = [...groupBy(strings, ({ key }) => key).values()].map((own) => ({
    source: own.find(({ language }) => language === project.sourceLanguage),
    translations: own.filter(({ language }) => language !== project.sourceLanguage),
  }));
  const articles = folder?.articles ?? [];
  const texts = [...stringFiles, ...articles.slice(0, ARTICLES_SAMPLED)].flatMap(({ source, translations }) =>
    source ? { source: source.document, translations } : [],
  );
  const found = [
    ...places,
    ...(folder?.otherLanguages ?? []),
    ...articles.flatMap(({ source, translations }) => [source ?? [], translations].flat()),
  ];
  const analysis: Analysis = {
    frameworks: detectFrameworks(paths, files.has('package.json') ? readText(root, 'package.json') : ''),
    layout,
    languages: unique(found.map(({ language }) => language)),
    terms: proposeTerms(texts),
  };

  await task.commit(async ({ tx }, log) => {
    await tx.connection.update({ where: { id }, data: { analysis: asJson(analysis) } });
    if (analysis.frameworks[0]) log('framework_detected', { detail: analysis.frameworks.join(', ') });

    log('layout_detected', { count: found.length, detail: describeLayout(layout) });
    log('terms_proposed', { count: analysis.terms.length });
  });
}

/** Looks at a repository, and proposes the files to sync and terms for the glossary. It imports nothing. */
export function repoAnalysisStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'repo_analysis', analyse);
}
