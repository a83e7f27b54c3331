import { bodyOf, type Document } from '@/domain/document/document';
import { childId, pathOfId, textOfValue, valueOfText } from './keys';

type Branch = Record<string | number, unknown>;

const PLURAL_SUFFIX = /_(zero|one|two|few|many)$/;

/** The id of the outermost list that a key is in, or else its own. */
const wholeOf = (id: string): string => id.split('/#')[0]!;

function keysIn(json: unknown, id = ''): { id: string; text: string }[] {
  if (typeof json === 'string') return [{ id, text: textOfValue(json) }];
  const members = Array.isArray(json) ? [...json.entries()] : Object.entries(json ?? {});
  return members.flatMap(([key, value]) => keysIn(value, childId(id, key)));
}

/**
 * A string file as an application loads it. `earlier` is an earlier result, parsed, which may have outgrown a string
 * file's limits. Its keys that the document lacks are kept; a list is one key.
 */
export function nestStrings(document: Document | undefined, earlier?: unknown): string {
  const root = Object.create(null) as Branch;
  const live = document ? bodyOf(document) : [];
  const ids = new Set(live.map(({ id }) => id));
  // i18next's `items_few` has no key in an English source.
  const forms = document?.orphans?.filter(({ id }) => ids.has(id.replace(PLURAL_SUFFIX, '_other'))) ?? [];
  const replaced = new Set([...ids].map(wholeOf));
  const kept = keysIn(earlier).filter(({ id }) => ids.has(id) || !replaced.has(wholeOf(id)));
  for (const { id, text } of [...kept, ...live, ...forms]) {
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
