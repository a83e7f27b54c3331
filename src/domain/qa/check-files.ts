import type { Block, Document } from '@/domain/document/document';
import type { MarkdownFile } from '@/domain/import/parse-markdown-file';
import { checkDocument } from './check-document';
import { type Finding, makeReport, type QaReport } from './report';
import type { CheckRequest } from './subject';
import { bodyHash, twinFinding } from './twins';

export interface FileToCheck extends MarkdownFile {
  path: string;
  language: string;
}

export interface FileRules extends Pick<CheckRequest, 'glossary' | 'bannedPhrases'> {
  minScore: number;
  /** By language code. A language that is not named may address its readers as it likes. */
  formalities?: Record<string, CheckRequest['formality']>;
}

/** A file does not say who wrote it, so it is held to all that a model's text is. */
function asModelText({ blocks }: Document): Document {
  return {
    blocks: Array.from(blocks, (block): Block => (block.by === 'person' ? { ...block, by: 'model' } : block)),
    unaligned: true,
  };
}

function findingsAboutFile(file: FileToCheck, source: FileToCheck | undefined): Finding[] {
  if (!source) {
    const message = 'There is no source file to compare this with.';
    return [{ check: 'structure', blockId: null, severity: 'warning', message }];
  }
  if (file.hasTitle) return [];
  const severity = source.hasTitle ? 'blocking' : 'warning';
  return [{ check: 'metadata', blockId: 'title', severity, message: 'The file has no title.' }];
}

/** Checks a folder's articles: each source by itself, each translation against it, and all of them for twins. */
export function* checkFiles(
  articles: Iterable<{ source?: FileToCheck; translations: readonly FileToCheck[] }>,
  { minScore, formalities, ...rules }: FileRules,
): Generator<{ file: FileToCheck; report: QaReport }> {
  const holders = new Map<string, string>();
  for (const { source, translations } of articles) {
    const original = source && { document: asModelText(source.document), language: source.language };
    for (const file of source ? [source, ...translations] : translations) {
      const { language } = file;
      const texts =
        original && file === source ? original : { document: asModelText(file.document), language, source: original };
      const found = checkDocument({ ...texts, ...rules, formality: formalities?.[language] });
      // A file's name stands in for a missing title, and is the same in every language.
      const isTitleJudged = file.hasTitle && source?.hasTitle !== false;
      const findings = [
        ...found.filter(({ blockId }) => isTitleJudged || blockId !== 'title'),
        ...findingsAboutFile(file, source),
      ];
      const hash = bodyHash(file.document, language);
      if (hash && holders.has(hash)) findings.push(twinFinding(holders.get(hash)!));
      else if (hash) holders.set(hash, file.path);
      yield { file, report: makeReport(findings, minScore) };
    }
  }
}
