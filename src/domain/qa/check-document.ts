import { baseLanguage } from '@/domain/languages';
import { checkCompleteness } from './checks/completeness';
import { checkFacts } from './checks/facts';
import { checkLanguage } from './checks/language';
import { checkLength } from './checks/length';
import { checkLinks } from './checks/links';
import { checkMetadata } from './checks/metadata';
import { checkPhrases } from './checks/phrases';
import { checkRepetition } from './checks/repetition';
import { checkStructure } from './checks/structure';
import { checkTerms } from './checks/terms';
import { checkUntranslated } from './checks/untranslated';
import { compareDocuments } from './compare/compare-documents';
import { readDocument } from './reading/read-document';
import type { CheckName, Finding } from './report';
import type { Check, CheckRequest, Subject } from './subject';

const CHECKS: [CheckName, Check][] = [
  ['language', checkLanguage],
  ['length', checkLength],
  ['structure', checkStructure],
  ['completeness', checkCompleteness],
  ['untranslated', checkUntranslated],
  ['links', checkLinks],
  ['facts', checkFacts],
  ['terms', checkTerms],
  ['phrases', checkPhrases],
  ['metadata', checkMetadata],
  ['duplicates', checkRepetition],
];

/** A person's translation that is built differently is published as given: these only warn about it. */
const OF_STRUCTURE = new Set<CheckName>(['structure', 'completeness', 'links']);
const MOST_PER_BLOCK = 5;

/** Runs the eleven checks on one text. Whether another article has the same text is for the caller to find out. */
export function checkDocument(request: CheckRequest): Finding[] {
  const { document, language, source } = request;
  const base = baseLanguage(language);
  const passages = readDocument(document);
  const comparison =
    source && compareDocuments(source.document, baseLanguage(source.language), document, passages, base);
  const subject: Subject = { ...request, base, passages, comparison };
  const isAsGiven = document.unaligned && !document.blocks.some((block) => block.by === 'model');

  const findings: Finding[] = [];
  for (const [check, find] of CHECKS) {
    const counts = new Map<string, number>();
    for (const [passage, found, message] of find(subject)) {
      const severity = isAsGiven && OF_STRUCTURE.has(check) ? 'warning' : found;
      const blockId = passage?.block.id ?? null;
      const key = `${blockId} ${severity}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (counts.get(key)! <= MOST_PER_BLOCK) findings.push({ check, blockId, severity, message });
    }
  }
  return findings;
}
