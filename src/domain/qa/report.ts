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
