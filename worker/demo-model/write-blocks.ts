import { termsIn } from '@/domain/glossary/terms-in';
import { seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { createProse, withCode } from './prose';
import { rewriteMarkdown } from './rewrite-markdown';

const LONGEST_DESCRIPTION = 115;

/** `de` from "de (German)". */
export function codeOf(language: string): string {
  return language.split(' ', 1)[0]!;
}

/** Answers a transcreation or, with no `from`, a revision. */
export function writeBlocks(
  request: WireRequests['source_revision'] & Partial<WireRequests['transcreation']>,
): WireReplies['source_revision']['blocks'] {
  const language = codeOf(request.market.language);
  const from = codeOf(request.from ?? language);
  const prose = createProse(
    language,
    request.title !== undefined || request.blocks.some((block) => 'previous' in block),
  );
  const glossary = (request.glossary ?? []).flatMap(({ term, use }) =>
    use ? { term, translations: { [language]: use }, doNotTranslate: use === term, note: '' } : [],
  );
  const rewriting = {
    prose,
    termsIn: (text: string) => termsIn(glossary, text).map(({ translations }) => translations[language]!),
  };
  return request.blocks.flatMap((block) => {
    if ('context' in block) return [];
    const random = seeded([language, block.text, block.previous, block.feedback].join('\n'));
    const growth =
      expansion(from, language) *
      (block.role === 'description' ? Math.min(1, LONGEST_DESCRIPTION / block.text.length) : 1);
    const text = rewriteMarkdown(block.text, { ...rewriting, random, growth });
    return { n: block.n, text: block.role === 'title' && !/\([A-Z]+\)/.test(text) ? withCode(text, random) : text };
  });
}
