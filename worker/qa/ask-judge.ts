import { indexById } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';
import { sha256 } from '@/domain/hash';
import { JobBlocked } from '@/domain/jobs';
import {
  type Exhibit,
  exhibitsOf,
  findingsOfVerdict,
  judgePrompt,
  VERDICT_TOKENS,
  verdictSchema,
} from '@/domain/qa/judge';
import type { JudgeSettings } from '@/domain/qa/judge-settings';
import type { Finding } from '@/domain/qa/report';
import type { CheckRequest } from '@/domain/qa/subject';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';

/** What is known of a page before the judge reads its newest revision. */
export interface Precedent {
  approved?: Document;
  /** The blocks that the judge had read at the page's last check, and that check's findings. */
  judged: string[];
  findings: Finding[];
}

export interface Hearing extends Precedent {
  settings: JudgeSettings;
}

export interface Judgement {
  findings: Finding[];
  judged: string[];
}

/** The same words are another matter once their source has changed. */
const keyOf = ({ id, hash, sourceHash }: Block): string => sha256(`${id} ${hash} ${sourceHash}`).slice(0, 16);

/**
 * The judge's findings on the model's blocks that nobody has approved. It reads a block once, and its verdict stands while
 * the block does. What it cannot read goes to a person, since the project counts on its reading.
 */
export async function askJudge(
  models: ModelGateway,
  scope: CallScope,
  request: CheckRequest,
  { settings, approved, ...earlier }: Hearing,
  ruleFindings: readonly Finding[],
): Promise<Judgement> {
  const { blocks } = request.document;
  const [accepted, known] = [new Set(approved?.blocks.map(keyOf)), new Set(earlier.judged)];
  const open = blocks.filter((block) => block.by === 'model' && !accepted.has(keyOf(block)));
  const read = new Set(open.filter((block) => known.has(keyOf(block))));
  const [openById, readById] = [indexById(open), indexById([...read])];
  const findings = earlier.findings.filter(({ check, blockId }) => check === 'judge' && readById.has(blockId ?? ''));

  // A text that has failed is redone first, and judged then. A fault in approved words or a file's stops nothing.
  const isAllNew = !approved && blocks.every(({ by }) => by !== 'person');
  const hasFailed = ruleFindings.some(
    ({ severity, blockId }) => severity === 'blocking' && (blockId === null ? isAllNew : openById.has(blockId)),
  );
  const waiting = hasFailed ? [] : open.filter((block) => !read.has(block));

  const unread = (cause: string): Finding[] => [
    { check: 'judge', blockId: null, severity: 'doubt', message: `The judge could not read this text: ${cause}` },
  ];

  async function hear(exhibits: Exhibit[], retry?: string): Promise<Finding[]> {
    const reply = await models.ask(scope, {
      stage: 'qa',
      ...judgePrompt(settings, request, exhibits, retry),
      schema: verdictSchema,
      expectedOutputTokens: VERDICT_TOKENS,
      temperature: 0,
      reject: ({ errors }) =>
        errors.every(({ n }) => exhibits[n - 1]) ? undefined : 'it names a block that does not exist',
    });
    if (reply.kind === 'ok') {
      for (const { block } of exhibits) read.add(block);
      return findingsOfVerdict(reply.value, exhibits);
    }
    if (reply.kind === 'invalid') return retry ? unread('it gave no usable answer.') : hear(exhibits, reply.problem);
    if (exhibits.length === 1) return unread('one block is too long for it.');
    const middle = exhibits.length >> 1;
    return [...(await hear(exhibits.slice(0, middle))), ...(await hear(exhibits.slice(middle)))];
  }

  try {
    for (const exhibits of exhibitsOf({ ...request, document: { blocks: waiting } }))
      findings.push(...(await hear(exhibits)));
  } catch (error) {
    if (!(error instanceof JobBlocked)) throw error;
    findings.push(...unread(error.message));
  }
  return { findings, judged: [...read].map(keyOf) };
}
