export interface QualityEvents {
  'revision.checked': { revisionId: number; verdict: string; score: number };
}
