import type { Document } from '@/domain/document/document';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { baseLanguage, DEFAULT_LANGUAGE_CODES, type Language, languageName } from '@/domain/languages';
import { detectLanguage } from './reading/detect-language';
import { readDocument } from './reading/read-document';
import type { Finding } from './report';

export interface CheckRequest {
  document: Document;
  language: string;
  source?: { document: Document; language: string };
  formality?: Language['formality'];
  glossary?: readonly GlossaryTerm[];
  bannedPhrases?: readonly string[];
  targetWordCount?: number;
}

export function checkDocument({ document, language, source }: CheckRequest): Finding[] {
  const findings: Finding[] = [];
  const passages = readDocument(document);
  const prose = passages.map((passage) => passage.prose).join(' ');
  const detected = detectLanguage(prose);
  const base = baseLanguage(language);
  if (
    DEFAULT_LANGUAGE_CODES.includes(base) &&
    prose.length > 300 &&
    detected.language !== base &&
    detected.probability > 0.99
  ) {
    const message = `The text is in ${languageName(detected.language)}, not ${languageName(language)}.`;
    findings.push({ check: 'language', blockId: null, severity: 'blocking', message });
  }
  if (!source || document.unaligned) return findings;
  const originals = new Map(readDocument(source.document).map((passage) => [passage.block.id, passage]));
  for (const { block, shape, fixtures } of passages) {
    const original = originals.get(block.id);
    if (!original || block.by === 'forge') continue;
    const about = { blockId: block.id, severity: 'blocking' } as const;
    if (shape.join() !== original.shape.join()) {
      findings.push({ check: 'structure', ...about, message: 'The structure differs from the source.' });
    }
    if (original.fixtures.some(({ value }) => !fixtures.some((other) => other.value === value))) {
      findings.push({ check: 'links', ...about, message: 'A link or code of the source is missing.' });
    }
  }
  return findings;
}
