import { type Block, type Document } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { mask, MASK_MARK } from '@/domain/document/mask';
import { articleReference } from '@/domain/document/references';
import { type BlockText, splitBlocks } from '@/domain/document/split-blocks';
import { isUserError } from '@/domain/errors';
import { readCitations, withoutCitations } from '@/domain/knowledge/read-citations';
import { type BlockRules, checkBlock, type Checked, checkLine } from './check-block';
import { repairLinks, unwrap, withoutRemarks } from './repair-text';
import type { BlockRequest, DraftTask } from './tasks';
import type { WireReplies } from './wire';

export interface Draft {
  document: Document;
  /** Blocks that failed their gates. The document must not be used before they are written again. */
  faulty: BlockRequest[];
  /** The ids of the passages that each block cites, by its position. */
  cites: string[][];
}

const PROSE = new Set<Block['kind']>(['heading', 'paragraph', 'list', 'table', 'quote']);
const FEWEST_BLOCKS = 3;
const LONGEST_DESCRIPTION = 400;

export function draftRules(task: DraftTask, language: string): BlockRules {
  return { language, offered: new Set(task.links.map(({ masterId }) => articleReference(masterId))) };
}

function proseOf(body: string): Checked<BlockText[]> {
  try {
    const blocks = splitBlocks(repairLinks(unwrap(withoutRemarks(unwrap(body).trim()))))
      // The page has the title already, and it is the only level-1 heading.
      .filter(({ kind, text }, at) => kind !== 'rule' && !(at === 0 && text.startsWith('# ')))
      .map(({ kind, text }) => ({ kind, text: text.replace(/^# /, '## ') }));
    if (blocks.some(({ kind }) => !PROSE.has(kind))) return { problem: 'the body holds HTML, code or an address' };
    const isWhole = blocks.length >= FEWEST_BLOCKS && blocks.at(-1)!.kind !== 'heading';
    return isWhole ? { value: blocks } : { problem: 'the body is not a whole article' };
  } catch (error) {
    if (isUserError(error)) return { problem: 'the body is too long or too deeply nested' };
    throw error;
  }
}

/** A faulty block as it is shown to the model again: without what was made up. */
function withoutInventions(block: BlockText): string {
  return mask(block)
    .text.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/ID_\d+/g, '…')
    .replace(MASK_MARK, '…');
}

export function checkDraft(reply: WireReplies['source_content'], task: DraftTask, rules: BlockRules): Checked<Draft> {
  const written = proseOf(reply.body);
  if ('problem' in written) return written;
  const prose = readCitations(written.value, task.context?.passages ?? []);
  if ('problem' in prose) return prose;
  const checked = prose.value.map((block) =>
    checkBlock(block.text, { kind: block.kind, text: '', masked: { text: '', hidden: [] } }, rules),
  );
  const problems = checked.flatMap((block) => ('problem' in block ? block.problem : []));
  const texts = checked.map((block, at) => ('value' in block ? block.value : withoutInventions(prose.value[at]!)));
  // A faulty description is derived from the text instead, unless that text is about to change.
  const description = checkLine(withoutCitations(reply.description), rules.language, LONGEST_DESCRIPTION);
  const document = makeDocument(
    { title: task.title, description: 'value' in description ? description.value : '', body: texts.join('\n\n') },
    'model',
  );
  const body = document.blocks.slice(2);
  const canMend = problems.length * 2 < checked.length && body.length === checked.length && 'value' in description;
  if (problems.length > 0 && !canMend) return { problem: `in one block, ${problems[0]}` };
  const faulty = checked.flatMap((block, at) =>
    'problem' in block ? { blockId: body[at]!.id, feedback: `Write this again: ${block.problem}.` } : [],
  );
  const cites = [[], [], ...prose.value.map((block) => block.cites)];
  if (body.length !== checked.length && cites.flat().length > 0) return { problem: 'two lists follow each other' };
  return { value: { document, faulty, cites } };
}
