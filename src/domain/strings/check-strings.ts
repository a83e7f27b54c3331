import { indexById, unique } from '@/domain/collections';
import { bodyOf, type Document } from '@/domain/document/document';
import { languageName } from '@/domain/languages';
import type { Finding } from '@/domain/qa/report';
import { missingCases } from './plural-cases';
import { readSyntax, type StringSyntax } from './syntax';

/** What an application fills in or acts on. A translator may change an address, a line break or a tag's attributes. */
function argumentsOf({ placeholders, choices }: StringSyntax): string[] {
  const own = placeholders.flatMap(
    (part) => /^<\/?[^\s/>]+/.exec(part)?.[0].concat('>') ?? (/^[{%$@]/.test(part) ? part.replace(/\s/g, '') : []),
  );
  return unique([...own, ...choices.map(({ name }) => `{${name}}`)]);
}

/** Why a translated string would break in an application. */
export function syntaxProblem(text: string, source: string): string | undefined {
  const [own, original] = [readSyntax(text), readSyntax(source)];
  if (own.choices.length === 0 && original.choices.length > 0 && /,\s*(plural|select)/.test(text)) {
    return 'its plural or select syntax is broken';
  }
  const [given, expected] = [argumentsOf(own), argumentsOf(original)];
  // "One item" has no need of its number, and another language's form for it may.
  const differs = (from: string[]) => (part: string) => !from.includes(part) && part !== '{{count}}';
  const lost = expected.find(differs(given));
  if (lost) return `the placeholder ${lost.slice(0, 60)} is missing`;
  const added = given.find(differs(expected));
  return added && `the placeholder ${added.slice(0, 60)} is not in the source`;
}

/** The gate for a model's string: with its marks put back, it has just the cases that it was given. */
export function rebuildProblem(text: string, source: string): string | undefined {
  const casesOf = (one: string): string =>
    readSyntax(one)
      .choices.map(({ name, cases }) => [name, ...cases].join())
      .toSorted()
      .join(' ');
  return casesOf(text) === casesOf(source)
    ? syntaxProblem(text, source)
    : 'the marks of its plural or select forms are out of order';
}

/** QA of a file of interface strings. Its keys are no article: length, headings and style are not judged. */
export function checkStrings(document: Document, language: string, source: Document | undefined): Finding[] {
  const originals = indexById(source ? bodyOf(source) : []);
  return bodyOf(document).flatMap(({ id, text, hash }): Finding | [] => {
    const original = originals.get(id);
    if (!original || original.hash === hash || !/[{%$@<]/.test(original.text + text)) return [];
    const problem = syntaxProblem(text, original.text);
    if (problem) return { check: 'links', blockId: id, severity: 'blocking', message: `In ${id}, ${problem}.` };
    const forms = unique(readSyntax(text).choices.flatMap((choice) => missingCases(choice, language)));
    const message = `In ${id}, ${languageName(language)} needs the plural form ${forms.join(' and ')}.`;
    return forms.length > 0 ? { check: 'structure', blockId: id, severity: 'doubt', message } : [];
  });
}
