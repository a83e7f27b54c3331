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

export interface Hearing {
  settings: JudgeSettings;
  /** The blocks of the page's approved revision, which are not paid for again. */
  approvedHashes: string[];
}

/** The judge's findings. What it cannot read goes to a person, since the project counts on its reading. */
export async function askJudge(
  models: ModelGateway,
  scope: CallScope,
  request: CheckRequest,
  { settings, approvedHashes }: Hearing,
): Promise<Finding[]> {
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
    if (reply.kind === 'ok') return findingsOfVerdict(reply.value, exhibits);
    if (reply.kind === 'invalid') return retry ? unread('it gave no usable answer.') : hear(exhibits, reply.problem);
    if (exhibits.length === 1) return unread('one block is too long for it.');
    const middle = exhibits.length >> 1;
    return [...(await hear(exhibits.slice(0, middle))), ...(await hear(exhibits.slice(middle)))];
  }

  const findings: Finding[] = [];
  try {
    for (const exhibits of exhibitsOf(request, approvedHashes)) findings.push(...(await hear(exhibits)));
  } catch (error) {
    if (!(error instanceof JobBlocked)) throw error;
    findings.push(...unread(error.message));
  }
  return findings;
}
