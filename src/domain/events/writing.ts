export interface WritingEvents {
  'prompt.saved': { stage: string; version: number };
  'banned_phrases.saved': { count: number };
  'category.template_chosen': { categoryId: number; template: string | null };
}
