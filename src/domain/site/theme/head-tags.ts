import { Parser } from 'htmlparser2';
import { UserError } from '@/domain/errors';

const ELEMENTS = new Set(['meta', 'link', 'script', 'style', 'noscript']);

function refuse(cause: string, remedy: string): never {
  throw new UserError(`The head tags ${cause}; ${remedy}.`);
}

/** Refuses head tags that would break every page, or contradict what Forge tells search engines. */
export function checkHeadTags(html: string): void {
  let depth = 0;
  let isWhole = false;
  new Parser({
    onopentag(name, attributes) {
      if (name === 'end-of-head') isWhole = depth === 0;
      else if (depth === 0 && !ELEMENTS.has(name)) refuse(`hold <${name}>`, 'use only meta, link, script and style');
      depth += 1;
      const { rel, hreflang, href, src, name: field } = attributes;
      if (rel?.toLowerCase() === 'canonical' || hreflang || field?.toLowerCase() === 'description') {
        refuse('set a canonical address, hreflang or description', 'remove it, since Forge writes one for each page');
      }
      if (!/^(?:https?:|data:|\/)/i.test(href ?? src ?? '/')) {
        refuse('hold a relative address, which differs from page to page', 'start it with https:// or /');
      }
    },
    onclosetag: () => void (depth -= 1),
    ontext(text) {
      if (depth === 0 && text.trim()) refuse('hold text outside any tag', 'remove it');
    },
  }).end(`${html}<end-of-head>`);
  if (!isWhole) refuse('leave a tag or a comment open', 'close it');
}
