import { holdsWording } from '@/domain/glossary/holds-wording';
import { type GlossaryTerm, wordingOf } from '@/domain/glossary/term';
import { termsIn } from '@/domain/glossary/terms-in';
import { ADDRESS_WORDS } from '../lexicon/address-words';
import { once, type Passage } from '../reading/read-document';
import { quotedRanges } from '../reading/read-sentences';
import { readWords } from '../reading/read-words';
import { type Fault, isByModel, type Subject } from '../subject';

type Formality = NonNullable<Subject['formality']>;

/** A source's terms, for each glossary that it has been checked against. "Pump" does not count inside "heat pump". */
const termsBySource = once((_glossary: readonly GlossaryTerm[]) =>
  once((source: Passage, glossary: readonly GlossaryTerm[]) => {
    const terms = termsIn(glossary, source.prose);
    const isPartOf = (short: GlossaryTerm, long: GlossaryTerm): boolean =>
      short !== long && long.term.toLowerCase().includes(short.term.toLowerCase());
    return terms.filter((term) => !terms.some((other) => isPartOf(term, other)));
  }),
);

const addressWords = once((words: Record<Formality, string>) => {
  const entries = (['formal', 'informal'] as const).flatMap((formality) =>
    readWords(words[formality]).words.map(
      ({ hash, isCapital }) => [hash, { formality, needsCapital: isCapital }] as const,
    ),
  );
  return new Map(entries);
});

/** The first word of each formality with which a block addresses its reader. People who are quoted speak as they like. */
function addressIn(passage: Passage, language: string): Partial<Record<Formality, string>> {
  const known = addressWords(ADDRESS_WORDS[language]!);
  const found: Partial<Record<Formality, string>> = {};
  let quoted: [number, number][] | undefined;
  for (const { words } of passage.kind === 'quote' ? [] : passage.sentences) {
    for (const [at, { hash, start, end, isCapital, isCommon }] of words.entries()) {
      const address = known.get(hash);
      if (!address || found[address.formality]) continue;
      const word = passage.prose.slice(start, end);
      const startsClause = at === 0 || /[^\p{L},\s]\s?$/u.test(passage.prose.slice(start - 2, start));
      const isName = !isCommon && (word === word.toUpperCase() || (!startsClause && address.formality === 'informal'));
      if (address.needsCapital ? !isCapital || startsClause : isName || passage.prose[start - 1] === '-') continue;
      quoted ??= quotedRanges(passage.prose);
      if (!quoted.some(([from, to]) => from < start && start < to)) found[address.formality] = word;
    }
  }
  return found;
}

function* checkFormality({ base, formality, passages }: Subject): Iterable<Fault> {
  if (!formality || !ADDRESS_WORDS[base]) return;
  const other = formality === 'formal' ? 'informal' : 'formal';
  for (const passage of passages.filter(isByModel)) {
    const word = addressIn(passage, base)[other];
    if (word) yield [passage, 'blocking', `“${word}” is ${other}, but this language is set to ${formality} address.`];
  }
}

/** Check 8: glossary terms and names are as agreed, in any inflection, and the reader is addressed as chosen. */
export function* checkTerms(subject: Subject): Iterable<Fault> {
  const { language, glossary = [], comparison } = subject;
  for (const { source, target } of glossary.length > 0 ? (comparison?.pairs ?? []) : []) {
    if (target.block.by === 'forge') continue;
    for (const term of termsBySource(glossary)(source, glossary)) {
      const wording = wordingOf(term, language);
      if (!wording || holdsWording(target.prose, wording, wording === term.term)) continue;
      const message =
        wording === term.term
          ? `“${term.term}” must stay as it is.`
          : `The glossary translates “${term.term}” as “${wording}”.`;
      yield [target, isByModel(target) ? 'blocking' : 'warning', message];
    }
  }
  yield* checkFormality(subject);
}
