import { escapeAttribute, escapeUTF8 } from 'entities';
import { Parser } from 'htmlparser2';
import { hasMoreThan } from '@/domain/count-parts';
import { UserError } from '@/domain/errors';

const MOST_ELEMENTS = 60_000;
/** The parser compares each closing tag with all those that are open. */
const MOST_OPEN = 6000;
const MOST_CLOSING_TAGS = 200_000;
/** Each becomes a node of its own. */
const MOST_ESCAPES = 100_000;
/** Deeper tags are dropped and their text is kept, as in browsers. Readability's time grows with the depth. */
const DEEPEST = 60;

const words = (list: string): Set<string> => new Set(list.split(' '));
const UNREAD = words('script style svg template rt rp select textarea canvas object');
const VOID = words('area base br col embed hr img input link meta param source track wbr');
const OF_THE_HEAD = words('base link meta title');
const FRAME = words('html head body');
const SAFE_ATTRIBUTE = /^(?!on)[\w:-]+$/;

const NEEDED_ATTRIBUTES = words(
  'class id href src data-src alt lang role rel name property content itemprop http-equiv datetime pubdate title style hidden aria-hidden aria-modal colspan rowspan scope start',
);
const CONTAINERS = words('div span ul ol li a section nav aside footer header form label button i');
const MENU_NAME = /nav|menu|footer|sidebar|widget|related|social|share|breadcrumb|popular|trending|promo/i;
const MENU_LINK_SHARE = 0.6;
/** Signs of the article, which keep whatever is around them. */
const TELLING = words('h1 time meta');
const SENTENCE_LENGTH = 150;

interface Open {
  name: string;
  into?: string[];
  /** Where its opening tag is, if that was written. */
  start?: number;
  isMenu: boolean;
  /** The counts when it was opened. */
  before: { text: number; linked: number; telling: number; marks: number };
}

function tooMany(parts: string): UserError {
  return new UserError(`The page has more than ${parts}, which no article has; choose another page.`);
}

function openingTag(name: string, attributes: Record<string, string>, isLean: boolean): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    if (isLean ? NEEDED_ATTRIBUTES.has(key) : SAFE_ATTRIBUTE.test(key))
      tag += ` ${key}="${escapeAttribute(attributes[key]!)}"`;
  }
  return `${tag}>`;
}

/**
 * Rewrites any HTML as one head and one body, which linkedom needs, and without what no reader sees. A lean page also
 * loses menus, empty boxes and most attributes, which are most of its nodes; a source's selectors may need them.
 */
export function tidyHtml(html: string, isLean = false): string {
  if (hasMoreThan(html, MOST_CLOSING_TAGS, /<\//g)) throw tooMany('200,000 closing tags');
  const head: string[] = [];
  const body: string[] = [];
  const frame: Record<string, Record<string, string>> = {};
  const open: Open[] = [];
  const counts = { text: 0, linked: 0, telling: 0, marks: 0 };
  let [elements, depth, links, escapes] = [0, 0, 0, 0];
  const current = (): string[] | undefined => (open.length > 0 ? open.at(-1)!.into : body);

  function escapeSign(sign: string): string {
    if (++escapes > MOST_ESCAPES) throw tooMany('100,000 signs such as & and < in its text');
    return escapeUTF8(sign);
  }

  function isDispensable({ name, isMenu, before }: Open): boolean {
    if (!CONTAINERS.has(name) || counts.telling > before.telling) return false;
    const text = counts.text - before.text;
    return isMenu && text > 0
      ? counts.linked - before.linked > MENU_LINK_SHARE * text
      : text === 0 && counts.marks === before.marks;
  }

  new Parser({
    onopentag(name, attributes) {
      if (++elements > MOST_ELEMENTS) throw tooMany('60,000 elements');
      if (open.length > MOST_OPEN) throw tooMany('6,000 tags open at once');
      if (FRAME.has(name)) frame[name] ??= attributes;
      const isData = name === 'script' && /ld\+json/i.test(attributes.type ?? '');
      const inHead = isData || (OF_THE_HEAD.has(name) && !(frame.body && attributes.itemprop));
      const into = !current() || (UNREAD.has(name) && !isData) ? undefined : inHead ? head : body;
      const isMenu = name !== 'a' && name !== 'span' && MENU_NAME.test(`${name} ${attributes.class} ${attributes.id}`);
      const element: Open = { name, into, isMenu, before: { ...counts } };
      open.push(element);
      if (name === 'a') links++;
      if (!into || FRAME.has(name)) return;
      if (into === body && (TELLING.has(name) || attributes.itemprop === 'datePublished')) counts.telling++;
      if (VOID.has(name)) counts.marks++;
      if (depth >= DEEPEST && !VOID.has(name)) return void into.push(' ');
      depth++;
      element.start = into.push(openingTag(name, attributes, isLean)) - 1;
    },
    ontext(text) {
      const into = current();
      into?.push(open.at(-1)?.name === 'script' ? text : text.replace(/[&<]/g, escapeSign));
      if (into !== body) return;
      const { length } = text.trim();
      counts.text += length;
      if (links > 0) counts.linked += length;
      else if (length > SENTENCE_LENGTH) counts.telling++;
    },
    onclosetag(name) {
      const element = open.pop();
      if (name === 'a') links--;
      if (element?.start === undefined) return;
      depth--;
      if (isLean && isDispensable(element)) {
        // It may have held the space between two words.
        const hadContent = body.length > element.start + 1;
        body.length = element.start;
        if (hadContent) body.push(' ');
      } else if (!VOID.has(element.name)) element.into!.push(`</${element.name}>`);
    },
  }).end(html);
  const [root, bodyTag] = ['html', 'body'].map((name) => openingTag(name, frame[name] ?? {}, isLean));
  return `${root}<head>${head.join('')}</head>${bodyTag}${body.join('')}</body></html>`;
}
