import { isPlainText } from '@/domain/document/document';
import type { BlockText } from '@/domain/document/split-blocks';
import { findChatter } from '@/domain/qa/chatter';
import { storableText } from '@/domain/storable-text';

const LONGEST_REMARK = 200;

/** Drops a model's reasoning before a text, and a code fence around it. */
export function unwrap(reply: string): string {
  const text = storableText(reply).replace(/\r\n?/g, '\n');
  const answer = text.split(/<\/think(?:ing)?>/i).at(-1)!;
  const fenced = /^(`{3,}|~{3,})[\w-]*\n([^]*)\n\1$/.exec(answer.trim());
  return fenced ? fenced[2]! : answer;
}

/** Drops a remark such as "Here is the translation:" that stands apart, before or after the text. */
export function withoutRemarks(text: string): string {
  const isRemark = (part: string | undefined): part is string =>
    part !== undefined && part.length <= LONGEST_REMARK && findChatter(part) !== undefined;
  const opening = [/^[^\n]*\n+(?=.)/, /^[^\n:：]*[:：] *(?=.)/]
    .map((pattern) => pattern.exec(text)?.[0])
    .find(isRemark);
  const rest = text.slice(opening?.length);
  const lastBreak = rest.lastIndexOf('\n\n');
  return lastBreak > 0 && isRemark(rest.slice(lastBreak + 2)) ? rest.slice(0, lastBreak) : rest;
}

/** Closes up `[words] (ID_845)`, and the like. */
export function repairLinks(text: string): string {
  return text.replace(/\][ \u00A0]{0,2}[(（] ?(ID_\d+) ?[)）]/g, ']($1)');
}

/** Mends slips in a block's Markdown that can mean only one thing. `source` is masked. */
export function repairMarkup(text: string, source: BlockText): string {
  const linked = repairLinks(text).replace(/\][ \u00A0]{0,2}[(（] ?(\{\d+\}) ?[)）]/g, (written, mark: string) =>
    source.text.includes(`](${mark})`) ? `](${mark})` : written,
  );
  if (isPlainText(source)) return source.text.startsWith('#') ? linked : linked.replace(/^#+ /, '');
  // A date such as "1. Mai" would start a list.
  if (source.kind === 'paragraph') return linked.replace(/^(\d{1,9})([.)] )/, '$1\\$2');
  const level = source.kind === 'heading' && /^#+ /.exec(source.text)?.[0];
  return level && !linked.includes('\n') ? level + linked.replace(/^#+ */, '') : linked;
}
