import { termsIn } from '@/domain/glossary/terms-in';
import { pick, type Random, seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { createProse } from './prose';
import { rewriteMarkdown } from './rewrite-markdown';

const CODE_LETTERS = 'BFGHJKNPQRSTWZ'.split('');

/** `de` from "de (German)". */
export function codeOf(language: string): string {
  return language.split(' ', 1)[0]!;
}

/** The phrase banks make too few short sentences to give every article a title of its own. */
export function withCode(title: string, random: Random): string {
  return `${title} (${Array.from({ length: 4 }, () => pick(random, CODE_LETTERS)).join('')})`;
}

/** Answers a transcreation or, with no `from`, a revision. */
export function writeBlocks(
  request: WireRequests['source_revision'] & Partial<WireRequests['transcreation']>,
): WireReplies['source_revision']['blocks'] {
  const language = codeOf(request.market.language);
  const from = codeOf(request.from ?? language);
  const prose = createProse(language);
  const glossary = (request.glossary ?? []).flatMap(({ term, use }) =>
    use ? { term, translations: { [language]: use }, doNotTranslate: use === term, note: '' } : [],
  );
  const rewriting = {
    prose,
    growth: expansion(from, language),
    factsIn: (text: string) => termsIn(glossary, text).map(({ translations }) => translations[language]!),
    number: (text: string) => text,
  };
  return request.blocks.flatMap((block) => {
    if ('context' in block) return [];
    const random = seeded([language, block.text, block.previous, block.feedback].join('\n'));
    const text = rewriteMarkdown(block.text, { ...rewriting, random });
    return { n: block.n, text: block.role === 'title' ? withCode(text, random) : text };
  });
}
