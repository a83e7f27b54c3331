import { slug } from 'github-slugger';
import { decodeAddress } from '@/domain/document/references';
import type { Pair } from '../compare/compare-documents';
import type { Passage } from '../reading/read-document';
import type { Fixture } from '../reading/read-markup';
import { excerpt } from '../reading/read-sentences';
import type { Severity } from '../report';
import type { Fault, Subject } from '../subject';
import { differInComments } from './code-comments';

const NAMES: Record<Fixture['kind'], string> = {
  link: 'link to',
  image: 'image',
  code: 'code',
  key: 'key',
  placeholder: 'placeholder',
  tag: 'HTML tag',
  footnote: 'footnote mark',
};
const BROKEN_MARKUP: [RegExp, string][] = [
  [/\] ?\(\s?(?:\uFFFC|[./#]|\w+[./])/, 'A link’s brackets are broken, so readers would see them.'],
  [/\*\*\p{L}|[\p{L}.:]\*\*/u, 'Bold text is not closed, so readers would see its asterisks.'],
];
const EMPHASIS = /^<\/?(?:i|b|em|strong)>$/;
/** Keyboards name these in their own language: Ctrl is Strg. */
const NAMED_KEY = /\p{Lu}\p{L}+(?:[ .]{1,2}\p{L}{2,})?\.?/gu;
const OPEN_FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** An address without the parts that name a language: `de.` as a host's first label, `/de/`, `.de.md`, `?hl=de`. */
function withoutLanguage(address: string, codes: readonly string[]): string {
  const tag = `(?:${codes.join('|')})(?:[-_][a-z]{2,4})?`;
  const parts = `(?<=//)${tag}\\.|(?<=^|/)${tag}(?:/|$)|[._-]${tag}(?=\\.[a-z]{2,4}$)|[?&](?:hl|lang|locale)=${tag}$`;
  return address.replace(new RegExp(parts, 'gi'), '').replace(/\/$/, '');
}

/** A translator may point a link at the same page in the reader's language, or at its heading's new name. */
function isLocalized(original: string, written: string, { language, base, comparison, passages }: Subject): boolean {
  const [[page, fragment = ''], [ownPage, ownFragment = '']] = [original, written].map((address) =>
    decodeAddress(address).split('#'),
  ) as [string[], string[]];
  const codes = [language, base, comparison!.language];
  if (withoutLanguage(page!, codes) !== withoutLanguage(ownPage!, codes)) return false;
  if (fragment === ownFragment) return true;
  if (!page)
    return passages.some(
      ({ block, prose }) => block.kind === 'heading' && [block.anchor, slug(prose)].includes(ownFragment),
    );
  const isMistyped = ownFragment.startsWith(fragment) || fragment.startsWith(ownFragment);
  return !isMistyped && (page !== ownPage || !/^(?:[a-z]+:|\/\/|ID_)/i.test(page));
}

function isKeyRenamed(lost: Fixture, instead: Fixture): boolean {
  return lost.kind === 'key' && lost.value.replace(NAMED_KEY, '') === instead.value.replace(NAMED_KEY, '');
}

/** What one list has more often than the other. */
function surplus(fixtures: readonly Fixture[], others: readonly Fixture[]): Fixture[] {
  const counts = new Map<string, number>();
  for (const { kind, value } of others) counts.set(kind + value, (counts.get(kind + value) ?? 0) + 1);
  return fixtures.filter(({ kind, value }) => {
    const left = counts.get(kind + value) ?? 0;
    counts.set(kind + value, left - 1);
    return left <= 0;
  });
}

function* compareFixtures({ source, target }: Pair, subject: Subject): Iterable<Fault> {
  const extra = surplus(target.fixtures, source.fixtures).slice(0, 100);
  const has = ({ fixtures }: Passage, { value }: Fixture): boolean => fixtures.some((other) => other.value === value);
  const held = target.block.by === 'person' ? 'doubt' : 'blocking';
  const severityOf = ({ value }: Fixture): Severity => (EMPHASIS.test(value) ? 'warning' : held);
  for (const lost of surplus(source.fixtures, target.fixtures).slice(0, 100)) {
    const isAddress = lost.kind === 'link' || lost.kind === 'image';
    const localized = extra.findIndex(
      ({ kind, value }) => isAddress && kind === lost.kind && isLocalized(lost.value, value, subject),
    );
    const at = localized >= 0 ? localized : extra.findIndex(({ kind }) => kind === lost.kind);
    const [instead] = at >= 0 ? extra.splice(at, 1) : [];
    if (localized >= 0) continue;
    const what = `The ${NAMES[lost.kind]} ${isAddress ? `“${lost.value}”` : excerpt(lost.value)}`;
    if (target.kind === 'code' && instead && differInComments(lost.value, instead.value, subject.comparison!.language))
      yield [target, 'warning', 'The comments in this code differ from the source’s.'];
    else if (target.kind === 'code') yield [target, held, 'This code differs from the source’s.'];
    else if (instead)
      yield [
        target,
        isKeyRenamed(lost, instead) ? 'warning' : held,
        `${what} has become ${isAddress ? `“${instead.value}”` : excerpt(instead.value)}.`,
      ];
    // A sentence may name a function once where its source does so twice.
    else
      yield [target, lost.kind === 'code' && has(target, lost) ? 'warning' : severityOf(lost), `${what} is missing.`];
  }
  for (const added of extra) {
    const isHarmless =
      added.kind === 'code' ? has(source, added) || source.prose.includes(added.value) : added.value.startsWith('{#');
    if (!isHarmless)
      yield [
        target,
        added.kind === 'tag' && !EMPHASIS.test(added.value) ? 'doubt' : severityOf(added),
        `The ${NAMES[added.kind]} ${excerpt(added.value)} is not in the source.`,
      ];
  }
}

function* findBrokenMarkup(passage: Passage, source?: Passage): Iterable<Fault> {
  for (const [pattern, message] of BROKEN_MARKUP) {
    const isBroken = /[\]*]/.test(passage.prose) && pattern.test(passage.prose) && !pattern.test(source?.prose ?? '');
    if (isBroken) yield [passage, passage.block.by === 'person' ? 'warning' : 'doubt', message];
  }
  const { kind, text } = passage.block;
  const fence = kind === 'code' && text !== source?.block.text ? OPEN_FENCE.exec(text)?.[1] : undefined;
  if (fence && !text.trimEnd().slice(fence.length).endsWith(fence)) {
    yield [passage, 'doubt', 'This code block is never closed, so it swallows the rest of the text.'];
  }
}

/** Check 6: links, ids, placeholders and code are intact. */
export function* checkLinks(subject: Subject): Iterable<Fault> {
  if (!subject.comparison) for (const passage of subject.passages) yield* findBrokenMarkup(passage);
  for (const pair of subject.comparison?.pairs ?? []) {
    if (pair.source.fixtures.length + pair.target.fixtures.length > 0) yield* compareFixtures(pair, subject);
    yield* findBrokenMarkup(pair.target, pair.source);
  }
}
