import { counted } from '@/domain/format';
import { WAITS_FOR_A_PERSON } from '@/domain/jobs';
import type { Finding } from '@/domain/qa/report';
import type { ReviewReason } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { NEEDS_A_PERSON } from './unfinished-jobs';

const SHOWN = 20;

const REASONS: Record<ReviewReason, string> = {
  source: 'waits for approval before it is transcreated',
  policy: 'waits for review, as its language’s policy says',
  flagged: 'was held by QA',
  sample: 'waits for review as a sample',
  awaiting_sample: 'waits for its batch’s sample to be reviewed',
  held: 'waits for review after a rejection',
  conflict: 'has a conflict between a person’s text and a newer one',
  edited: 'was edited, and waits for approval',
  stale: 'is a person’s translation of an earlier source text',
};

/** What in a project waits for a person, one sentence each. */
export async function findNeeds(db: Db, projectId: number): Promise<string[]> {
  const stuck = await db.job.groupBy({
    by: ['errorMessage', 'status'],
    where: {
      projectId,
      OR: [NEEDS_A_PERSON, { status: 'pending', errorCode: { in: [...WAITS_FOR_A_PERSON] } }],
    },
    _count: true,
    _min: { language: true },
    _max: { language: true },
    orderBy: { errorMessage: 'asc' },
    take: SHOWN,
  });
  const languages = await db.projectLanguage.findMany({ where: { projectId } });
  const inUse = { projectId, language: { in: languages.map(({ code }) => code) } };
  const waiting = { projectId, status: 'pending', page: inUse } as const;
  const items = await db.reviewItem.findMany({
    where: waiting,
    orderBy: [{ risk: 'desc' }, { id: 'asc' }],
    take: SHOWN,
    select: {
      reason: true,
      page: { select: { language: true, filePath: true } },
      revision: { select: { title: true, qaResult: true } },
    },
  });
  const unlisted = (await db.reviewItem.count({ where: waiting })) - items.length;
  const rejected = await db.page.count({ where: { ...inUse, status: 'rejected' } });

  return [
    ...stuck.map(({ errorMessage, status, _count, _min, _max }) => {
      const language = _min.language && _min.language === _max.language ? ` (${_min.language})` : '';
      return `${counted(_count, 'job')}${language} ${status === 'blocked' ? 'blocked' : 'waiting'}: ${errorMessage}`;
    }),
    ...items.map(({ reason, page, revision }) => {
      const findings = (revision.qaResult?.findings ?? []) as unknown as Finding[];
      const worst =
        reason === 'flagged' ? (findings.find(({ severity }) => severity !== 'warning') ?? findings[0]) : undefined;
      return `${page.filePath ?? `“${revision.title}” (${page.language})`} ${REASONS[reason]}${worst ? `: ${worst.message}` : '.'}`;
    }),
    ...(unlisted > 0 ? [`${counted(unlisted, 'more page')} in the review queue.`] : []),
    ...(rejected > 0 ? [`${counted(rejected, 'rejected page')} to edit or regenerate.`] : []),
  ];
}
