import sanitizeHtml from 'sanitize-html';

const TAGS =
  `a abbr address aside b bdi bdo blockquote br caption cite code col colgroup dd del details dfn div dl dt em
  figcaption figure h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp section small span strong sub
  summary sup table tbody td tfoot th thead time tr u ul var wbr`.split(/\s+/);

/** Elements that are left out together with what they hold. */
export const DROPPED_TAGS = 'script style textarea select iframe object embed video audio svg math template'.split(' ');

const UNWRAPPED_TAGS =
  `h1 center font big tt strike picture source form input button label option nav main header footer
  article link meta base html head body noscript path`.split(/\s+/);

const HTML_TAGS = new Set([...TAGS, ...DROPPED_TAGS, ...UNWRAPPED_TAGS]);

/** False for the `<String>` of "a List<String>", which is the writer's text. */
export function isHtmlTag(tag: string): boolean {
  const name = /^<\/?([a-z][a-z\d-]*)/i.exec(tag)?.[1];
  return name === undefined || HTML_TAGS.has(name.toLowerCase());
}

const DROPPED_TAG = new RegExp(`<(/?)(${DROPPED_TAGS.join('|')})(?=[\\s/>])[^<>]*>`, 'gi');
const IS_DROPPED_TAG = new RegExp(`^${DROPPED_TAG.source}`, 'i');

/** The positions of the tags that open a dropped element which nothing closes, and so would take all later text along. */
export function unclosedTags(tags: readonly string[]): Set<number> {
  const open = new Map<string, number[]>();
  for (const [at, tag] of tags.entries()) {
    const [, slash, name] = IS_DROPPED_TAG.exec(tag.toLowerCase()) ?? [];
    if (!name || name === 'embed') continue;
    if (!open.has(name)) open.set(name, []);
    if (slash) open.get(name)!.pop();
    else open.get(name)!.push(at);
  }
  return new Set([...open.values()].flat());
}

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: TAGS,
  nonTextTags: DROPPED_TAGS.filter((tag) => tag !== 'embed'),
  allowedAttributes: {
    '*': ['id', 'dir', 'lang', 'title'],
    a: ['href'],
    img: ['src', 'alt', 'width', 'height'],
    ol: ['start', 'reversed'],
    td: ['colspan', 'rowspan', 'style'],
    th: ['colspan', 'rowspan', 'scope', 'style'],
    pre: ['tabindex'],
    details: ['open'],
    time: ['datetime'],
  },
  allowedClasses: { '*': ['footnote*', 'language-*', 'callout*'] },
  allowedStyles: { '*': { 'text-align': [/^(left|right|center)$/] } },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowedSchemesByTag: { img: ['http', 'https', 'data'] },
  transformTags: {
    h1: 'h2',
    // The address comes first, as in Markdown's own output, which is where `resolveReferences` looks for it.
    a: (tagName, { href, name, ...rest }) => ({
      tagName,
      attribs: { ...(href && { href }), ...(name && { id: name }), ...rest },
    }),
    img: (tagName, { src = '', alt = '', ...rest }) => ({ tagName, attribs: { src, alt, ...rest } }),
  },
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
};

export function sanitize(html: string): string {
  const unclosed = unclosedTags(html.match(DROPPED_TAG) ?? []);
  let at = 0;
  return sanitizeHtml(
    html.replace(DROPPED_TAG, (tag, _, name: string) => (unclosed.has(at++) ? `${tag}</${name}>` : tag)),
    OPTIONS,
  );
}
