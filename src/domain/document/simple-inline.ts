import { markdown } from './markdown';

const { escapeHtml } = markdown.utils;

/** Every character at which the parser or the renderer might do something. */
const MARKUP = /["&<>*_`~[\]\\{@/\0\t\n\r]/g;
const ENTITY = /&#?\w+;/y;
const EMPHASIS = /(\*\*?)([^*\s](?:[^*]*[^*\s])?)\1(?!\*)/y;
const CODE = /`([^`\s\0](?:[^`\0\t\n\r]*[^`\s\0])?)`(?!`)/y;
const LINK = /\[([^[\]^]+)\]\(([\w#%&+,./:=?~-]+)\)/y;
/** These are normal as they are. */
const PLAIN_ADDRESS = /^(?:\w+|https?:\/\/[a-z\d.-]{1,60}\/[\w#&./=?-]*)$/;
const LETTER = /[\p{L}\p{N}]/u;

const isLetter = (character: string | undefined): boolean => LETTER.test(character ?? '');
const isGap = (character: string | undefined): boolean => character === undefined || character === ' ';

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Some HTML, and the length of the Markdown that it stands for. */
type Span = [html: string, length: number];

function emphasis(text: string, at: number): Span | undefined {
  const match = matchAt(EMPHASIS, text, at);
  if (!match) return undefined;
  const [{ length }, stars, words] = match as unknown as [string, string, string];
  const opens = isGap(text[at - 1]) || isLetter(words[0]);
  const closes = isGap(text[at + length]) || isLetter(words.at(-1));
  const html = opens && closes && renderSimpleInline(words);
  return html ? [stars === '*' ? `<em>${html}</em>` : `<strong>${html}</strong>`, length] : undefined;
}

function link(text: string, at: number): Span | undefined {
  const match = text[at - 1] !== '!' && text[at - 1] !== '^' && matchAt(LINK, text, at);
  if (!match) return undefined;
  const address = PLAIN_ADDRESS.test(match[2]!) ? match[2]! : markdown.normalizeLink(match[2]!);
  const html = markdown.validateLink(address) && renderSimpleInline(match[1]!);
  return html ? [`<a href="${escapeHtml(address)}">${html}</a>`, match[0].length] : undefined;
}

function spanAt(text: string, at: number): Span | undefined {
  const character = text[at]!;
  switch (character) {
    case '*':
      return emphasis(text, at);
    case '[':
      return link(text, at);
    case '`': {
      const match = matchAt(CODE, text, at);
      return match ? [`<code>${escapeHtml(match[1]!)}</code>`, match[0].length] : undefined;
    }
    case '"':
      return ['&quot;', 1];
    case '>':
      return ['&gt;', 1];
    case '<':
      return text[at + 1] === ' ' ? ['&lt;', 1] : undefined;
    case '&':
      return matchAt(ENTITY, text, at) ? undefined : ['&amp;', 1];
    case '_':
      return isLetter(text[at - 1]) && isLetter(text[at + 1]) ? ['_', 1] : undefined;
    case '/':
    case '~':
      return text[at + 1] === character ? undefined : [character, 1];
    default:
      return undefined;
  }
}

/** One line with nothing but emphasis, code and links, as the parser would render it. Undefined if in any doubt. */
export function renderSimpleInline(text: string): string | undefined {
  let html = '';
  for (let done = 0; ;) {
    MARKUP.lastIndex = done;
    if (!MARKUP.test(text)) return html + text.slice(done);
    const at = MARKUP.lastIndex - 1;
    const span = spanAt(text, at);
    if (!span) return undefined;
    html += text.slice(done, at) + span[0];
    done = at + span[1];
  }
}
