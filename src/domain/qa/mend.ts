import { baseLanguage } from '@/domain/languages';

/** These scripts have no spaces, and mark where a line may break with U+200B. */
const BREAKS_WITH_ZERO_WIDTH = new Set(['th', 'km', 'lo', 'my']);

/** Mends what is safe to mend in a model's masked text: stray spaces, zero-width characters, French punctuation. */
export function mendText(text: string, language: string): string {
  const base = baseLanguage(language);
  // Joiners (U+200C, U+200D) stay: Persian, Indic scripts and emoji need them.
  const visible = text.replace(BREAKS_WITH_ZERO_WIDTH.has(base) ? /[\u2060\uFEFF]/g : /[\u200B\u2060\uFEFF]/g, '');
  const mended = visible.normalize().split('\n').map(mendSpaces).join('\n').trimEnd();
  return base === 'fr' ? spaceFrenchPunctuation(mended, language) : mended;
}

/** Indentation, the gap after a list marker, a table's padding and a two-space line break all mean something. */
function mendSpaces(line: string): string {
  const content = line.trimEnd();
  if (content.includes('|')) return content;
  const markers = /^(?:[\s>]|[-*+](?= )|\d{1,9}[.)](?= ))*/.exec(content)![0];
  const words = content
    .slice(markers.length)
    .replace(/ {2,}/g, ' ')
    .replace(/(?<=[\p{L}\d)]) (?=[,.](?: (?!\.)|$))/gu, '');
  return markers + words + (words && line.endsWith('  ') ? '  ' : '');
}

function spaceFrenchPunctuation(text: string, language: string): string {
  // Canadian French spaces the colon alone.
  const thin = language === 'fr-CA' ? '' : '\u202F';
  return text
    .replace(
      /(?<=[\p{L}\d)\]}»%€*_])([ \u00A0\u202F]?)([:;!?])(?=[!?]*[*_]{0,3}(?:[\s»"”)\]]|$))/gu,
      (match: string, space: string, mark: string, at: number) => {
        // `&amp;` and `:smile:` end in a mark that is no punctuation.
        if (!space && /[&:][#\w+-]+$/.test(text.slice(Math.max(0, at - 32), at))) return match;
        return (mark === ':' ? '\u00A0' : thin) + mark;
      },
    )
    .replace(/«[ \u00A0\u202F]?/g, '«\u00A0')
    .replace(/[ \u00A0\u202F]?»/g, '\u00A0»');
}
