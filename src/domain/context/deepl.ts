import { oneLine } from '@/domain/document/plain-text';
import { type GlossaryTerm, wordingOf } from '@/domain/glossary/term';
import { baseLanguage } from '@/domain/languages';
import type { TranscreationTask } from '@/domain/writing/tasks';

/** Its name in the ledger, in prices and on the pages that it translates. */
export const DEEPL_MODEL = 'deepl:translate';
export const TEXTS_PER_REQUEST = 50;

/** DeepL counts code points, and leaves tags out. */
export function billedCharacters(xml: readonly string[]): number {
  return xml.reduce((sum, text) => sum + text.replace(/<[^<>]*>/g, '').replace(/&\w+;|[^\0-\uFFFF]/gu, '.').length, 0);
}

/** DeepL takes no instructions, so a block that QA or an editor sends back goes to the model. */
export function goesToDeepl({ language, requests }: TranscreationTask, languages: readonly string[]): boolean {
  return languages.includes(language.code) && requests.every(({ feedback }) => !feedback);
}

export function deeplAddress(key: string): string {
  return key.endsWith(':fx') ? 'https://api-free.deepl.com' : 'https://api.deepl.com';
}

/** The code that DeepL takes for a source language, and for both sides of a dictionary. */
export function deeplBase(code: string): string {
  const base = baseLanguage(code);
  return base === 'no' ? 'nb' : base;
}

export function deeplTarget(code: string): string {
  const { region, script = 'Hans' } = new Intl.Locale(code);
  const variants: Record<string, string> = {
    en: region === 'US' ? 'en-US' : 'en-GB',
    pt: region === 'BR' ? 'pt-BR' : 'pt-PT',
    zh: region === 'TW' || region === 'HK' ? 'zh-Hant' : `zh-${script}`,
  };
  return (variants[deeplBase(code)] ?? deeplBase(code)).toUpperCase();
}

/** A language's dictionary as TSV; empty if the glossary says nothing for it. */
export function dictionaryOf(glossary: readonly GlossaryTerm[], language: string): string {
  const clean = (text = ''): string => oneLine(text.replace(/\p{Cc}/gu, ' '));
  const entries = new Map(glossary.map((one) => [clean(one.term), clean(wordingOf(one, language))]));
  return [...entries].flatMap(([term, wording]) => (term && wording ? `${term}\t${wording}` : [])).join('\n');
}
