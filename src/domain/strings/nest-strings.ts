import { bodyOf, type Document } from '@/domain/document/document';
import { pathOfId, valueOfText } from './keys';

type Branch = Record<string | number, unknown>;

const PLURAL_SUFFIX = /_(zero|one|two|few|many)$/;

/** A string file as an application loads it. Keys of `earlier` that the document lacks are kept. */
export function nestStrings(document: Document | undefined, earlier?: Document): string {
  const root = Object.create(null) as Branch;
  const live = document ? bodyOf(document) : [];
  const ids = new Set(live.map(({ id }) => id));
  // i18next's `items_few` has no key in an English source.
  const forms = document?.orphans?.filter(({ id }) => ids.has(id.replace(PLURAL_SUFFIX, '_other'))) ?? [];
  for (const { id, text } of [...(earlier ? bodyOf(earlier) : []), ...live, ...forms]) {
    const path = pathOfId(id);
    let branch = root;
    for (const [at, key] of path.slice(0, -1).entries()) {
      const isList = typeof path[at + 1] === 'number';
      if (typeof branch[key] !== 'object' || Array.isArray(branch[key]) !== isList) {
        branch[key] = isList ? [] : Object.create(null);
      }
      branch = branch[key] as Branch;
    }
    branch[path.at(-1)!] = valueOfText(text);
  }
  return JSON.stringify(root);
}
