export interface QualityEvents {
  'revision.checked': { revisionId: number; verdict: string; score: number };
  'judge.changed': { samplePercent: number; hasOwnPrompt: boolean };
  'term.saved': { term: string };
  'term.deleted': { term: string };
  'glossary.imported': { added: number; changed: number };
}
