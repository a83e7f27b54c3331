import { groupBy } from '@/domain/collections';
import { type JsonNode, type Member, parseJsonTree } from './json-tree';
import { childId } from './keys';

export interface StringChanges {
  /** The file as it is; empty for a new one. */
  current: string;
  /** The source language's file, which says where new keys go. */
  source: string;
  values: ReadonlyMap<string, string>;
  removed: ReadonlySet<string>;
}

/** Changes values, adds keys beside their neighbours in the source and removes keys. Every other byte stays. */
export function writeStringFile({ current, source, values, removed }: StringChanges, fileName: string): string {
  const isNew = current.trim() === '';
  const indent = [current, source].map((text) => /^[ \t]+(?=")/m.exec(text)?.[0]).find(Boolean) ?? '  ';
  const lineEnd = (isNew ? source : current).includes('\r\n') ? '\r\n' : '\n';
  const slice = (text: string, node: JsonNode): string => text.slice(node.start, node.end);

  /** Undefined where nothing is left, or there is nothing to add. */
  function write(
    id: string,
    node: JsonNode | undefined,
    model: JsonNode | undefined,
    depth: number,
  ): string | undefined {
    if (node && model && node.type !== model.type && node.type !== 'Null') {
      // The source has made a group of a text, or the reverse. The new shape comes once nothing is left of the old.
      const old = write(id, node, undefined, depth);
      return old === undefined || old === '""' ? (write(id, undefined, model, depth) ?? old) : old;
    }
    const value = values.get(id);
    const isEmpty = !node || node.type === 'Null';
    const shape = isEmpty ? model : node;
    if (shape?.type === 'String') {
      if (value !== undefined && value !== node?.text) return JSON.stringify(value);
      if (node) return removed.has(id) ? undefined : slice(current, node);
      return shape.text === '' ? '""' : undefined;
    }
    if (shape?.type === 'Object' || shape?.type === 'Array') {
      return writeMembers(id, shape.type, isEmpty ? undefined : node, model, depth);
    }
    return node ? slice(current, node) : model && slice(source, model);
  }

  function writeMembers(
    id: string,
    type: 'Object' | 'Array',
    node: JsonNode | undefined,
    model: JsonNode | undefined,
    depth: number,
  ): string | undefined {
    const own = node?.members ?? [];
    const models = model?.type === type ? model.members : [];
    const modelOf = new Map(models.map(({ key, value }) => [key, value]));
    const known = new Set(own.map(({ key }) => key));
    let after: Member['key'] | null = null;
    const added = groupBy(models, ({ key }) => (known.has(key) ? void (after = key) : after));

    const fresh = `${lineEnd}${indent.repeat(depth + 1)}`;
    const gapBefore = (at: number): string =>
      current.slice(at === 0 ? node!.start + 1 : own[at - 1]!.value.end, own[at]!.start);
    const usualGap = own.length > 1 ? gapBefore(1).replace(/(\r?\n)\s*\n/, '$1') : `,${own[0] ? gapBefore(0) : fresh}`;
    const parts: { gap: string; text: string | undefined }[] = [];
    const addAfter = (key: Member['key'] | null): void => {
      for (const member of added.get(key) ?? []) {
        const text = write(childId(id, member.key), undefined, member.value, depth + 1);
        parts.push({ gap: usualGap, text: text && nameOf(source, member) + text });
      }
    };
    addAfter(null);
    for (const [at, member] of own.entries()) {
      const text = write(childId(id, member.key), member.value, modelOf.get(member.key), depth + 1);
      parts.push({ gap: at === 0 ? usualGap : gapBefore(at), text: text && nameOf(current, member) + text });
      addAfter(member.key);
    }

    // An array's items are known by their place, so one that is missing leaves an empty text behind.
    const end = parts.findLastIndex(({ text }) => text) + 1;
    const kept = parts.slice(0, end).filter(({ text }) => text ?? type === 'Array');
    if (kept.length === 0) return node && own.length === 0 ? slice(current, node) : undefined;
    const [open, close] = type === 'Object' ? '{}' : '[]';
    const first = own[0] ? gapBefore(0) : fresh;
    const last = own[0] ? current.slice(own.at(-1)!.value.end, node!.end - 1) : lineEnd + indent.repeat(depth);
    return open + kept.map(({ gap, text = '""' }, at) => (at === 0 ? first : gap) + text).join('') + last + close;
  }

  const root = isNew ? undefined : parseJsonTree(current, fileName);
  const written = write('', root, source.trim() ? parseJsonTree(source, fileName) : undefined, 0) ?? '{}';
  return root ? current.slice(0, root.start) + written + current.slice(root.end) : written + lineEnd;
}

function nameOf(text: string, { start, value }: Member): string {
  return text.slice(start, value.start);
}
