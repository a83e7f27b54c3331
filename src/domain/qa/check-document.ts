import { isStringFile } from '@/domain/document/document';
import { baseLanguage } from '@/domain/languages';
import { checkStrings } from '@/domain/strings/check-strings';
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
const OF_WORDING = new Set<CheckName>(['language', 'untranslated', 'facts', 'terms']);
const MOST_PER_BLOCK = 5;

/** Runs the eleven checks on one text. Whether another article has the same text is for the caller to find out. */
export function checkDocument(request: CheckRequest): Finding[] {
  const { document, language, source } = request;
  if (!isStringFile(document)) return runChecks(request, CHECKS);
  // Interface strings are no article: all keep their syntax, and the model's are read for their wording.
  const findings = checkStrings(document, language, source?.document);
  const blocks = document.blocks.filter(({ by }) => by === 'model');
  if (!source || blocks.length === 0) return findings;
  const ids = new Set(blocks.map(({ id }) => id));
  const originals = { blocks: source.document.blocks.filter(({ id }) => ids.has(id)) };
  const written = { ...request, document: { blocks }, source: { ...source, document: originals } };
  return [
    ...findings,
    ...runChecks(
      written,
      CHECKS.filter(([check]) => OF_WORDING.has(check)),
    ),
  ];
}

function runChecks(request: CheckRequest, checks: typeof CHECKS): Finding[] {
  const { document, language, source } = request;
  const base = baseLanguage(language);
  const passages = readDocument(document);
  const comparison =
    source && compareDocuments(source.document, baseLanguage(source.language), document, passages, base);
  const subject: Subject = { ...request, base, passages, comparison };
  const isAsGiven = document.unaligned && !document.blocks.some((block) => block.by === 'model');

  const findings: Finding[] = [];
  for (const [check, find] of checks) {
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
