import { Parser } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { UserError } from '@/domain/errors';

const MOST_ELEMENTS = 60_000;
/** Deeper tags are dropped and their text is kept, as in browsers. Readability's time grows with the depth. */
const DEEPEST = 60;

const words = (list: string): Set<string> => new Set(list.split(' '));
const UNREAD = words('script style svg template rt rp select textarea canvas object');
const VOID = words('area base br col embed hr img input link meta param source track wbr');
const OF_THE_HEAD = words('base link meta title');
const FRAME = words('html head body');
const UNREAD_ATTRIBUTE = /^(on|srcset$|sizes$)|[^\w:-]/;

const escapeText = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function openingTag(name: string, attributes: Record<string, string> = {}): string {
  let tag = `<${name}`;
  for (const key in attributes) if (!UNREAD_ATTRIBUTE.test(key)) tag += ` ${key}="${escapeText(attributes[key]!)}"`;
  return `${tag}>`;
}

/** Rewrites any HTML as one head and one body, which linkedom needs, and without what no reader sees. */
function tidy(html: string): string {
  const parts = { head: '', body: '' };
  const frame: Record<string, Record<string, string>> = {};
  const open: { name: string; into?: 'head' | 'body'; isWritten: boolean }[] = [];
  let elements = 0;
  let depth = 0;
  const current = (): 'head' | 'body' | undefined => (open.length > 0 ? open.at(-1)!.into : 'body');

  new Parser({
    onopentag(name, attributes) {
      if (++elements > MOST_ELEMENTS) {
        throw new UserError('The page has more than 60,000 elements, which no article has; choose another page.');
      }
      if (FRAME.has(name)) frame[name] ??= attributes;
      const isData = name === 'script' && /ld\+json/i.test(attributes.type ?? '');
      const inHead = isData || (OF_THE_HEAD.has(name) && !(frame.body && attributes.itemprop));
      const into = !current() || (UNREAD.has(name) && !isData) ? undefined : inHead ? 'head' : 'body';
      const isWritten = !!into && !FRAME.has(name) && (depth < DEEPEST || VOID.has(name));
      if (into) parts[into] += isWritten ? openingTag(name, attributes) : FRAME.has(name) ? '' : ' ';
      if (isWritten) depth++;
      open.push({ name, into, isWritten });
    },
    ontext(text) {
      const into = current();
      if (into) parts[into] += open.at(-1)?.name === 'script' ? text : escapeText(text);
    },
    onclosetag() {
      const element = open.pop();
      if (!element?.isWritten) return;
      depth--;
      if (!VOID.has(element.name)) parts[element.into!] += `</${element.name}>`;
    },
  }).end(html);
  return `${openingTag('html', frame.html)}<head>${parts.head}</head>${openingTag('body', frame.body)}${parts.body}</body></html>`;
}

/** A page or a fragment of one. Nothing in it is run or loaded. */
export function parseHtml(html: string): Document {
  return parseHTML(tidy(html)).document;
}

export function all(root: ParentNode, selector: string): Element[] {
  return Array.from(root.querySelectorAll(selector));
}

/** What relative addresses in a page start from. */
export function baseOf(page: Document, url: string): string {
  const base = page.querySelector('base[href]')?.getAttribute('href') ?? '';
  return URL.canParse(base, url) ? new URL(base, url).href : url;
}

export function isSelector(selector: string): boolean {
  try {
    parseHtml('<p>').querySelector(selector);
    return selector !== '' && !/[>+~,]$/.test(selector);
  } catch {
    return false;
  }
}
