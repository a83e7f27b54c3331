import { groupBy } from '@/domain/collections';

export type CheckName =
  | 'language'
  | 'length'
  | 'structure'
  | 'completeness'
  | 'untranslated'
  | 'links'
  | 'facts'
  | 'terms'
  | 'phrases'
  | 'metadata'
  | 'duplicates'
  | 'grounding'
  | 'judge';

/** `blocking` fails the text, `doubt` sends it to a person, and `warning` only lowers its score. */
export type Severity = 'blocking' | 'doubt' | 'warning';

export interface Finding {
  check: CheckName;
  /** Null when the finding is about the whole text. */
  blockId: string | null;
  severity: Severity;
  message: string;
}

export type Verdict = 'passed' | 'qa_warn' | 'failed' | 'manual_review';

export interface QaReport {
  verdict: Verdict;
  score: number;
  findings: Finding[];
}

export const CHECK_LABELS: Record<CheckName, string> = {
  language: 'Language',
  length: 'Length',
  structure: 'Structure',
  completeness: 'Completeness',
  untranslated: 'Untranslated text',
  links: 'Links and code',
  facts: 'Facts',
  terms: 'Terms and formality',
  phrases: 'Phrases and chatter',
  metadata: 'Title and description',
  duplicates: 'Duplicates',
  grounding: 'Sources',
  judge: 'Model judge',
};

export const VERDICT_LABELS: Record<Verdict, string> = {
  passed: 'Passed',
  qa_warn: 'Passed with warnings',
  manual_review: 'In doubt',
  failed: 'Failed',
};

const PENALTIES: Record<Severity, number> = { blocking: 30, doubt: 5, warning: 2 };

export function isHeld(verdict: Verdict): boolean {
  return verdict === 'failed' || verdict === 'manual_review';
}

/** Each check costs its worst finding, and one point more if it has several, so a long text is not worse off. */
export function makeReport(findings: Finding[], minScore: number): QaReport {
  let score = 100;
  for (const group of groupBy(findings, (finding) => finding.check).values()) {
    score -= group.reduce((worst, { severity }) => Math.max(worst, PENALTIES[severity]), 0) + (group[1] ? 1 : 0);
  }
  score = Math.max(0, score);
  const has = (severity: Severity): boolean => findings.some((finding) => finding.severity === severity);
  if (has('blocking') || score < minScore) return { verdict: 'failed', score, findings };
  if (has('doubt')) return { verdict: 'manual_review', score, findings };
  return { verdict: score < 100 ? 'qa_warn' : 'passed', score, findings };
}
