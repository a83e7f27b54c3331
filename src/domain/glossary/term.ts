export interface GlossaryTerm {
  /** In the source language. */
  term: string;
  /** By language code. */
  translations: Record<string, string>;
  doNotTranslate: boolean;
  note: string;
}
