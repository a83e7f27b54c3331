import { baseLanguage } from '@/domain/languages';

export interface GlossaryTerm {
  /** In the source language. */
  term: string;
  /** By language code. */
  translations: Record<string, string>;
  doNotTranslate: boolean;
  note: string;
}

export const MAX_TERMS = 5000;
export const MAX_TERM_LENGTH = 200;
export const MAX_NOTE_LENGTH = 1000;
export const MAX_GLOSSARY_BYTES = 5_000_000;

/** A term of which the glossary says nothing. */
export function bareTerm(term: string): GlossaryTerm {
  return { term, translations: {}, doNotTranslate: false, note: '' };
}

/** Two spellings with one key are one term. */
export function keyOfTerm(term: string): string {
  return term.normalize().toLowerCase();
}

/** What a language must call a term, if the glossary says. `pt-BR` falls back on `pt`. */
export function wordingOf({ term, translations, doNotTranslate }: GlossaryTerm, language: string): string | undefined {
  return doNotTranslate ? term : (translations[language] ?? translations[baseLanguage(language)]);
}

/** The languages whose texts may use an older wording than `after` asks for. */
export function rewordedLanguages(
  before: GlossaryTerm | undefined,
  after: GlossaryTerm,
  languages: readonly string[],
): string[] {
  return languages.filter((code) => {
    const wording = wordingOf(after, code);
    return wording !== undefined && wording !== (before && wordingOf(before, code));
  });
}
