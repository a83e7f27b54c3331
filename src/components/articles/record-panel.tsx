'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { SourceName } from '@/components/knowledge/cited-passages';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { counted } from '@/domain/format';
import { describeCost } from '@/domain/models/money';
import { VERDICT_LABELS } from '@/domain/qa/report';
import type { PageRecord } from '@/server/articles/page-record';
import type { PageOfProject } from '@/server/review/find-page';
import type { HistoryEntry } from '@/server/review/history';

export function RecordPanel({ page, onClose }: { page: PageOfProject; onClose: () => void }): ReactNode {
  const record = useQuery(useTRPC().articles.record.queryOptions(page));
  return (
    <Panel
      title="Page record"
      description="It describes the live version, or else the approved one, or else the newest."
      onClose={onClose}
    >
      <QueryBoundary query={record}>
        {(data) => (
          <dl className="divide-y">
            {Object.entries(factsOf(data)).map(([name, fact]) => (
              <div key={name} className="grid gap-x-4 py-2 sm:grid-cols-[9rem_1fr]">
                <dt className="text-muted-foreground">{name}</dt>
                <dd className="wrap-anywhere [&_code]:text-xs">{fact || 'None'}</dd>
              </div>
            ))}
          </dl>
        )}
      </QueryBoundary>
    </Panel>
  );
}

function describeDecision({ status, decidedBy, decidedAt, note }: NonNullable<HistoryEntry['decision']>): string {
  const when = decidedAt?.toLocaleString() ?? '';
  if (status === 'auto_approved') return `Approved by policy, not by a person, ${when}`;
  return status === 'approved' ? `Approved by ${decidedBy}, ${when}` : `Rejected by ${decidedBy}, ${when}: ${note}`;
}

function factsOf(record: PageRecord): Record<string, ReactNode> {
  const { version, writers, filePath, sourceVersion, spend, published } = record;
  const origins = [
    filePath && `The file ${filePath}`,
    sourceVersion && `Version ${sourceVersion} of the source text`,
    record.isUnsourced && 'Unsourced: written from its title alone',
    ...record.sources.map((source) => <SourceName key={source.title} {...source} />),
  ].filter(Boolean);
  return {
    Version: version && `${version.number}, by ${version.authorName}, ${version.createdAt.toLocaleString()}`,
    Sources: origins.length > 0 && origins.map((origin, at) => <p key={at}>{origin}</p>),
    Skills: record.skills.join(', '),
    'Model and prompt hash':
      writers.length > 0 &&
      writers.map(({ model, promptHash }) => (
        <p key={model + promptHash}>
          {model} <code>{promptHash}</code>
        </p>
      )),
    'Cost, all versions':
      spend.calls > 0 &&
      `${describeCost(spend)}: ${counted(spend.calls, 'call')}, ${counted(spend.inputTokens, 'token')} in and ${spend.outputTokens.toLocaleString('en')} out`,
    QA: version?.qa && `${VERDICT_LABELS[version.qa.verdict]}, score ${version.qa.score}`,
    Review: version?.decision ? describeDecision(version.decision) : 'Not decided yet',
    'Text hash': version && <code>{version.contentSha256}</code>,
    Published: published ? (
      <a href={published.url} target="_blank" rel="noreferrer" className="link">
        Release {published.release}; text last changed {published.at.toLocaleString()}
      </a>
    ) : (
      'Not on the site'
    ),
    'Published hash': published && <code>{published.sha256}</code>,
  };
}
