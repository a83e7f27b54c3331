import { decodeHTML } from 'entities';
import { cleanLine } from '@/domain/library/document';
import { all } from './parse-html';

/** What a page says of itself in meta tags and JSON-LD. */
export interface PageFacts {
  /** The values under these names, in the names' order. JSON-LD's are named `ld:headline` and so on. */
  values(...names: string[]): string[];
}

const ARTICLE_TYPE = /Article|Posting|Report|Review|Recipe|Blog/;
const LD_FIELDS = ['headline', 'datePublished', 'dateCreated', 'author', 'publisher', 'articleSection', 'keywords'];

function linkedData(script: Element): Record<string, unknown>[] {
  try {
    // Raw line breaks inside strings are a common slip.
    const roots = [JSON.parse(script.textContent.replace(/\p{Cc}|^\s*<!\[CDATA\[|\]\]>\s*$/gu, ' '))].flat();
    return roots.flatMap((root) => [root, root['@graph'], root.mainEntity].flat()).filter(Boolean);
  } catch {
    return [];
  }
}

export function readFacts(page: Document): PageFacts {
  const facts = new Map<string, string[]>();
  function add(name: string, value: unknown): void {
    const text = typeof value === 'string' ? cleanLine(decodeHTML(value)) : '';
    const known = facts.get(name) ?? [];
    if (text) known.push(text);
    facts.set(name, known);
  }

  for (const meta of all(page, 'meta[content]')) {
    for (const attribute of ['property', 'name', 'itemprop', 'http-equiv']) {
      const name = meta.getAttribute(attribute);
      if (name) add(name.trim().toLowerCase(), meta.getAttribute('content'));
    }
  }
  const things = all(page.head, 'script').flatMap(linkedData);
  for (const types of [ARTICLE_TYPE, /Page/]) {
    for (const thing of things.filter((one) => types.test(JSON.stringify(one['@type'] ?? '')))) {
      for (const field of LD_FIELDS) {
        for (const value of [thing[field]].flat())
          add(`ld:${field}`, (Object(value) as { name?: unknown }).name ?? value);
      }
    }
  }
  return { values: (...names) => names.flatMap((name) => facts.get(name) ?? []) };
}
