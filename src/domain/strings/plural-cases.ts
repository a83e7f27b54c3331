import { unique } from '@/domain/collections';
import { type Document, isStringFile } from '@/domain/document/document';
import { type Choice, readSyntax } from './syntax';

/** Stops plurals inside plurals from growing without end. */
const MOST_CHOICES = 30;
/** French has a form for millions, which nobody writes. */
const USUAL_NUMBERS = Array.from({ length: 200 }, (_, number) => number);

const needed = new Map<string, Map<string, number[]>>();

/** The plural forms that a language needs and a choice lacks. `=1` does for a form that only 1 takes. */
export function missingCases({ kind, cases }: Choice, language: string): string[] {
  if (kind === 'select') return [];
  const key = `${language} ${kind}`;
  if (!needed.has(key)) {
    const rules = new Intl.PluralRules([language, 'en'], { type: kind });
    const forms = unique(USUAL_NUMBERS.map((number) => rules.select(number)));
    needed.set(
      key,
      new Map(forms.map((form) => [form, USUAL_NUMBERS.filter((number) => rules.select(number) === form)])),
    );
  }
  return [...needed.get(key)!].flatMap(([form, numbers]) =>
    cases.includes(form) || numbers.every((number) => cases.includes(`=${number}`)) ? [] : form,
  );
}

/** A source string with a copy of `other` for each form that it lacks, such as Polish `few`, for the model to fill in. */
export function withPluralCases(text: string, language: string): string {
  const { choices } = readSyntax(text);
  const choice = choices.findLast((one) => missingCases(one, language).length > 0);
  if (!choice || choices.length > MOST_CHOICES) return text;
  const added = missingCases(choice, language).map((form) => `${form} ${text.slice(...choice.other)} `);
  const at = text.lastIndexOf('other', choice.other[0]);
  return withPluralCases(text.slice(0, at) + added.join('') + text.slice(at), language);
}

/** A source as the model is asked for it. Its blocks keep their hashes, so the translation still renders the source. */
export function forLanguage(source: Document, language: string): Document {
  if (!isStringFile(source)) return source;
  return { blocks: source.blocks.map((block) => ({ ...block, text: withPluralCases(block.text, language) })) };
}
