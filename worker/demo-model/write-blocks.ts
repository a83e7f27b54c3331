import type { BlockKind } from '@/domain/document/document';
import { termsIn } from '@/domain/glossary/terms-in';
import { seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { createProse, withCode } from './prose';
import { rewriteMarkdown } from './rewrite-markdown';

/** In English letters, so that they fit a search result in any language. */
const LONGEST: Partial<Record<BlockKind, number>> = { title: 70, description: 112 };
const LEAST_SHARE_KEPT = 0.7;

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
  const isAddition = request.title !== undefined || request.blocks.some((block) => 'previous' in block);
  const prose = createProse(language, isAddition);
  const glossary = (request.glossary ?? []).flatMap(({ term, use }) =>
    use ? { term, translations: { [language]: use }, doNotTranslate: use === term, note: '' } : [],
  );
  const wordings = (text: string): string[] =>
    termsIn(glossary, text).map(({ translations }) => translations[language]!);

  return request.blocks.flatMap((block) => {
    if ('context' in block) return [];
    const { n, role, text, previous, feedback } = block;
    const random = seeded([language, text, previous, feedback].join('\n'));
    const room = ((role && LONGEST[role]) ?? Infinity) / (Buffer.byteLength(text) * expansion(from, 'en'));
    const growth = expansion(from, language) * Math.min(1, Math.max(LEAST_SHARE_KEPT, room));
    const written = rewriteMarkdown(text, { prose, random, growth, termsIn: wordings }).trimEnd();
    return { n, text: role === 'title' && !isAddition ? withCode(written, random) : written };
  });
}
