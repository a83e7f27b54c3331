export interface WritingEvents {
  'prompt.saved': { stage: string; version: number };
}
