import { isPlainText } from '@/domain/document/document';
import { blockTokens } from '@/domain/document/markdown';
import { mask, MASK_MARK, type Masked, unmask } from '@/domain/document/mask';
import { oneLine } from '@/domain/document/plain-text';
import { type BlockText, splitBlocks } from '@/domain/document/split-blocks';
import { isUserError } from '@/domain/errors';
import { findChatter } from '@/domain/qa/chatter';
import { mendText } from '@/domain/qa/mend';
import { rebuildProblem } from '@/domain/strings/check-strings';
import { repairMarkup, unwrap, withoutRemarks } from './repair-text';

/** A value that passed its gates, or why it did not. A problem quotes nothing long, since it is stored. */
export type Checked<Value> = { value: Value } | { problem: string };

export interface BlockRules {
  language: string;
  /** For a text that is written anew: the articles that it may link to. A translation keeps its links and structure. */
  offered?: ReadonlySet<string>;
}

type Original = BlockText & { masked: Masked };

const BARE_ADDRESS = /^(?:https?:\/\/|www\.)|^[\w.+-]+@/i;

export function idsIn(text: string): string[] {
  return text.match(/ID_\d+/g) ?? [];
}

function occurrences(text: string, part: string): number {
  return text.split(part).length - 1;
}

function linkProblem(text: string, source: string, { offered }: BlockRules): string | undefined {
  const [ids, sourceIds] = [idsIn(text), idsIn(source)];
  const stranger = ids.find((id) => !sourceIds.includes(id) && !offered?.has(id));
  if (stranger) return `${stranger.slice(0, 20)} was not offered as a link`;
  if (occurrences(text, '![') > occurrences(source, '![')) return 'it has an image of its own';
  const unlinked = (part: string): number => idsIn(part).length - occurrences(part, '](ID_');
  if (unlinked(text) > Math.max(0, unlinked(source))) return 'a link is not written as [words](ID_845)';
  const isSame = ['](', '!['].every((part) => occurrences(text, part) === occurrences(source, part));
  if (!offered && (!isSame || ids.toSorted().join() !== sourceIds.toSorted().join())) return 'its links have changed';
  return undefined;
}

function shapeOf(text: string): string {
  return blockTokens(text).reduce(
    (shape, token) => (token.nesting < 0 ? `${shape})` : shape + token.type + token.tag),
    '',
  );
}

function shapeProblem(text: string, original: Original, { offered }: BlockRules): string | undefined {
  if (original.kind === 'string') return rebuildProblem(text, original.text);
  if (isPlainText(original)) return undefined;
  try {
    const blocks = splitBlocks(text);
    if (blocks.length !== 1 || blocks[0]!.kind !== original.kind) return `it is not exactly one ${original.kind}`;
  } catch (error) {
    if (isUserError(error)) return 'it is too long or too deeply nested';
    throw error;
  }
  const isFree = offered || original.kind === 'paragraph';
  return isFree || shapeOf(text) === shapeOf(original.text) ? undefined : 'its items, rows or columns have changed';
}

/** A bare address would swallow the letters that touch it, as they do in Chinese or Japanese. */
function spaceAddresses(text: string, { hidden, text: source }: Masked): string {
  return text.replace(/\{(\d+)\}[*_~]*/g, (mark, number: string, at: number) => {
    if (!BARE_ADDRESS.test(hidden[Number(number) - 1] ?? '') || source.includes(`]({${number}}`)) return mark;
    const touches = (character = ''): string => (/[\p{L}\d]|[^\s\0-\x7F]/u.test(character) ? ' ' : '');
    return touches(text[at - 1]) + mark + touches(text[at + mark.length]);
  });
}

/** Repairs and gates what a model wrote for one block, and puts back its code and addresses. */
export function checkBlock(reply: string, original: Original, rules: BlockRules): Checked<string> {
  const { kind, masked } = original;
  let text = unwrap(reply)
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (!/^\s/.test(masked.text)) text = text.trimStart();
  // An article may itself quote a chatbot.
  if (findChatter(text, rules.language) && !findChatter(masked.text)) {
    text = unwrap(withoutRemarks(text));
    if (findChatter(text, rules.language)) return { problem: 'it holds a remark about the task' };
  }
  text = mendText(repairMarkup(text, { kind, text: masked.text }), rules.language);
  if (isPlainText(original)) text = oneLine(text);
  // In ICU, the apostrophe of l'{name} would switch the placeholder off.
  if (kind === 'string' && !masked.text.includes(`'{`)) text = text.replaceAll(`'{`, '’{');
  const hasWords = (part: string): boolean => /[\p{L}\p{N}]/u.test(part.replace(MASK_MARK, ''));
  if (!text || (!hasWords(text) && hasWords(masked.text))) return { problem: 'it is empty' };

  const restored = unmask(spaceAddresses(text, masked), masked.hidden);
  if (restored === undefined) return { problem: 'each of its marks, such as {1}, must appear exactly once' };
  const known = new Set(masked.hidden);
  if (mask({ kind, text: restored }).hidden.some((part) => !known.has(part) && !original.text.includes(part))) {
    return { problem: 'it has an address, HTML or code of its own' };
  }
  const problem = linkProblem(text, masked.text, rules) ?? shapeProblem(restored, original, rules);
  return problem ? { problem } : { value: restored };
}

/** Gates a name, a title or a description that has no original. */
export function checkLine(reply: string, language: string, longest: number): Checked<string> {
  const checked = checkBlock(reply, { kind: 'title', text: '', masked: { text: '', hidden: [] } }, { language });
  if ('problem' in checked) return checked;
  const value = checked.value.replace(/^\*\*(.+)\*\*$|^"([^"]+)"$/, '$1$2');
  return value.length > longest ? { problem: `it is longer than ${longest} characters` } : { value };
}
