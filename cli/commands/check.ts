import { readFileUpTo } from '@cli/read-file';
import { unique } from '@/domain/collections';
import { counted } from '@/domain/format';
import { applyRow, readGlossaryCsv } from '@/domain/glossary/read-csv';
import { type GlossaryTerm, MAX_GLOSSARY_BYTES } from '@/domain/glossary/term';
import { describeLanguage } from '@/domain/languages';
import { checkFiles, type FileToCheck } from '@/domain/qa/check-files';
import { excerpt } from '@/domain/qa/reading/read-sentences';
import { isHeld, type QaReport, type Verdict, VERDICT_LABELS } from '@/domain/qa/report';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';
import { type ContentFolder, readContentFolder } from '@/server/import/read-content-folder';
import { readSettings } from '@/server/settings';

interface CheckOptions {
  source?: string;
  glossary?: string;
  json?: boolean;
}

function readGlossary(path: string, source: string, { articles }: ContentFolder): GlossaryTerm[] {
  const targets = unique(articles.flatMap(({ translations }) => translations.map(({ language }) => language)));
  const { rows, ignored } = readGlossaryCsv(readFileUpTo(path, MAX_GLOSSARY_BYTES / 1e6), path, { source, targets });
  if (ignored.length > 0) console.error(`These columns of ${path} are not used: ${ignored.join(', ')}.`);
  return rows.map((row) => applyRow(row));
}

function describe({ path, document }: FileToCheck, { verdict, score, findings }: QaReport): string {
  const blocks = new Map(document.blocks.map((block) => [block.id, block]));
  const lines = findings.map(({ check, blockId, severity, message }) => {
    const block = blocks.get(blockId ?? '');
    return `  ${severity.padEnd(8)} ${check}: ${message}${block ? `\n           in the ${block.kind} ${excerpt(block.text)}` : ''}`;
  });
  // A file's text must not be able to steer the terminal.
  return [`${path}: ${VERDICT_LABELS[verdict].toLowerCase()} (${score})`, ...lines, '']
    .join('\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}

/** A draft is not published, and neither are its translations, so it fails no build. */
function withoutDrafts({ articles }: ContentFolder): ContentFolder['articles'] {
  return articles
    .filter(({ source }) => !source?.isDraft)
    .map((article) => ({ ...article, translations: article.translations.filter(({ isDraft }) => !isDraft) }));
}

function noteUnchecked({ articles, mdxPaths }: ContentFolder, checked: number): void {
  const drafts = articles.flatMap(({ source, translations }) => [source ?? [], translations].flat()).length - checked;
  if (drafts > 0) console.error(`Not checked, as drafts: ${counted(drafts, 'file')}.`);
  if (mdxPaths.length > 0) {
    console.error(
      `Not checked, since MDX is not read: ${counted(mdxPaths.length, 'file')}, such as ${JSON.stringify(mdxPaths[0])}.`,
    );
  }
}

/** Exits 0 if no file is held, 2 if one is, and 1 if a file cannot be read. */
export async function check(folder: string, options: CheckOptions): Promise<void> {
  const sourceLanguage = describeLanguage(options.source ?? 'en').code;
  const minScore = readSettings().qaMinScore;
  const content = readContentFolder(folder, { sourceLanguage });
  const glossary = options.glossary ? readGlossary(options.glossary, sourceLanguage, content) : [];

  const verdicts: Verdict[] = [];
  for (const { file, report } of checkFiles(withoutDrafts(content), {
    minScore,
    glossary,
    bannedPhrases: DEFAULT_BANNED_PHRASES,
  })) {
    verdicts.push(report.verdict);
    if (options.json) console.log(JSON.stringify({ file: file.path, ...report }));
    else if (report.findings.length > 0) console.log(describe(file, report));
  }
  for (const { path, message } of content.faults) {
    const findings = [{ check: 'structure', blockId: null, severity: 'blocking', message }];
    if (options.json) console.log(JSON.stringify({ file: path, verdict: 'failed', score: 0, findings }));
    console.error(message);
  }
  noteUnchecked(content, verdicts.length);
  const counts = Object.entries(VERDICT_LABELS).map(
    ([verdict, label]) => `${verdicts.filter((one) => one === verdict).length} ${label.toLowerCase()}`,
  );
  console[options.json ? 'error' : 'log'](`${counted(verdicts.length, 'file')} checked: ${counts.join(', ')}.`);
  process.exitCode = content.faults.length > 0 ? 1 : verdicts.some(isHeld) ? 2 : 0;
}
