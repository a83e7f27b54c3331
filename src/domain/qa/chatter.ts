import { baseLanguage } from '@/domain/languages';
import { CHATTER_PHRASES, type ChatterPhrases } from './lexicon/chatter-phrases';

interface Patterns {
  opening: RegExp;
  /** The openings that are plain enough to be told in a text of any language. */
  announcement: RegExp;
  anywhere: RegExp;
}

const OPENING_LENGTH = 200;
const patternsByLanguage = new Map<string, Patterns>();

function compile({ presents, translation, work, assent, assistant }: ChatterPhrases): Patterns {
  const gap = (most: number): string => `(?:[^ \\n.!?:]{1,30} ){0,${most}}?(?:[a-z]{1,4}['-])?`;
  const rest = '[^\\n.!?:]{0,70}';
  const agrees = `(?:${assent})[^\\n.!,:]{0,8}[.!,:] ?`;
  const announces = `(?:${agrees})?(?:${presents}),? ${gap(5)}(?:${translation})${rest}`;
  const obliges = `${agrees}(?:${presents}),? ${gap(4)}(?:${translation}|${work})${rest}[:.!]`;
  const atStart = (forms: string[]): RegExp => new RegExp(`^[\\s*_>#(¡]{0,8}(?:${forms.join('|')})`);
  const openings = [
    `${announces}(?::|[.!]?(?:\\n|$))`,
    obliges,
    `(?:${translation})[^ \\n:]{0,4}(?: [^ \\n.:]{1,20}){0,3} ?:[*_]{0,2}(?:\\n|$)`,
    `(?:${translation})[^ \\n:]{0,4} ?:(?= )`,
  ];
  return {
    opening: atStart(openings),
    announcement: atStart([`${announces}:`, obliges]),
    anywhere: new RegExp(`${assistant}|</?think(?:ing)?>|<\\|[a-z_]{1,20}\\|>|\\[/?inst\\]`),
  };
}

function patternsOf(code: string): Patterns | undefined {
  const phrases = CHATTER_PHRASES[code];
  if (phrases && !patternsByLanguage.has(code)) patternsByLanguage.set(code, compile(phrases));
  return patternsByLanguage.get(code);
}

/**
 * The words in which a model talks about its task instead of doing it, if there are any. With `language`, other
 * languages than it and English are tried only for an opening such as "Hier is de vertaling:". A text
 * about translation may hold such words rightly: ask about its source too.
 */
export function findChatter(text: string, language?: string): string | undefined {
  const lower = text.toLowerCase().replace(/[’\u00A0\u202F]/g, (mark) => (mark === '’' ? "'" : ' '));
  const opening = lower.slice(0, OPENING_LENGTH);
  const own = language && ['en', baseLanguage(language)];
  for (const code of own && !/[:!]/.test(opening) ? new Set(own) : Object.keys(CHATTER_PHRASES)) {
    const patterns = patternsOf(code);
    const match =
      own && !own.includes(code)
        ? patterns?.announcement.exec(opening)
        : (patterns?.opening.exec(opening) ?? patterns?.anywhere.exec(lower));
    if (match) return text.slice(match.index, match.index + match[0].length).trim();
  }
  return undefined;
}
