import { Readability } from '@mozilla/readability';
import { all } from './parse-html';
import { lineOf, textOf } from './text-of';

/** What is never the article, whatever its words. */
const FURNITURE =
  'nav, aside, footer, dialog, button, iframe, [role=navigation], [role=dialog], [role=contentinfo], .screen-reader-text, .sr-only, .visually-hidden';
const FURNITURE_NAMES =
  /(?:^|[\s_-])(?:cookies?|consent|newsletter|breadcrumbs?|related|relatedposts|sharedaddy|sharing|share|social|comments|respond|advertisement|author-?(?:box|bio|info)|tags|pagination|post-navigation)(?:$|[\s_-])/i;
/** An element with more of the page's prose than this may be a wrapper that only carries such a name. */
const LARGEST_FURNITURE_SHARE = 0.3;
const COMMENTS = '#comments, .comments-area, .comment-list, .commentlist, #disqus_thread';
const LEADS = 'p, h2, [class*=lead], [class*=intro], [class*=teaser], [class*=summary], [class*=chap]';
const LEAD_OPENING = 60;
const LONGEST_LEAD = 800;

const lengthOf = (element: Element): number => element.textContent.replace(/\s+/g, ' ').length;

function removeFurniture(body: Element): void {
  for (const comments of all(body, COMMENTS)) if (!comments.querySelector('h1')) comments.remove();
  const prose = (root: Element): number => all(root, 'p').reduce((sum, paragraph) => sum + lengthOf(paragraph), 0);
  const mostProse = LARGEST_FURNITURE_SHARE * prose(body);
  const mostText = lengthOf(body) / 2;

  function visit(parent: Element, isInText: boolean): void {
    for (const element of Array.from(parent.children)) {
      // A heading's id and a highlighted word's class come from the text, and say nothing of their role.
      const isText = isInText || /^(P|PRE|CODE|H[1-6])$/.test(element.tagName);
      const names = `${element.getAttribute('class') ?? ''} ${element.id}`.replace(/\b(?:tag|category)-\S+/g, '');
      const mayHold = marked.has(element) ? 2 * mostProse : !isText && FURNITURE_NAMES.test(names) ? mostProse : -1;
      if (mayHold >= 0 && prose(element) <= mayHold && lengthOf(element) < mostText) element.remove();
      else visit(element, isText);
    }
  }
  const marked = new Set(all(body, FURNITURE));
  visit(body, false);
}

/** The standfirst, which sits apart from the body so that Readability misses it. The description gives it away. */
function findLead(body: Element, description = ''): string | undefined {
  const opening = description.slice(0, LEAD_OPENING);
  if (opening.length < LEAD_OPENING) return undefined;
  const firstWord = opening.split(' ', 1)[0]!;
  return all(body, LEADS)
    .filter((element) => element.childElementCount < 5 && element.textContent.trimStart().startsWith(firstWord))
    .map(textOf)
    .find((text) => text.startsWith(opening) && text.length <= LONGEST_LEAD && !/(…|\.\.\.)\]?$/.test(text));
}

/** The element that holds a page's article. The page is taken apart on the way. */
export function findContent(page: Document, title: string, description?: string): Element | undefined {
  removeFurniture(page.body);
  const lead = findLead(page.body, description);
  const content = new Readability<Element>(page, {
    disableJSONLD: true,
    keepClasses: true,
    serializer: (node) => node as Element,
  }).parse()?.content;
  if (!content) return undefined;
  all(content, 'h1, h2, h3')
    .find((heading) => lineOf(heading) === title)
    ?.remove();
  if (lead && !lead.startsWith(title || '\n') && !textOf(content).includes(lead.slice(0, LEAD_OPENING))) {
    content.prepend(Object.assign(page.createElement('p'), { textContent: lead }));
  }
  return content;
}
