'use client';

import type { ReactNode } from 'react';
import { Difference } from '@/components/shared/difference';
import { KeyHint } from '@/components/shared/keys';
import { RelativeTime } from '@/components/shared/relative-time';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { ShownBlock, ShownConflict } from '@/server/review/show-text';
import { useDesk } from './desk';

const CAUSES: Record<ShownConflict['cause'], string> = {
  source: 'The source changed after a person edited this block.',
  edit: 'This block was changed twice, from the same starting point.',
  request: 'The model was asked for a block that a person wrote.',
};

const PREDATES_SOURCE = 'The source changed while this block was being edited; check the proposal against it.';

/** The base, the current text and the proposal, for a person to choose from. */
export function ConflictPanel({ block, conflict }: { block: ShownBlock; conflict: ShownConflict }): ReactNode {
  const { page, revision, typing, cursor, isBusy, mayReview, resolve } = useDesk();
  const { proposal, difference, sourceChange } = conflict;
  const own = { lang: page.language, dir: page.direction };
  const isMerged = block.id in (typing.draft?.texts ?? {});
  const writerOf = ({ by, edited }: Pick<ShownBlock, 'by' | 'edited'>): string =>
    edited?.by ?? { person: 'A person', model: 'The model', forge: 'Forge' }[by];

  return (
    <section
      aria-label="Conflict"
      className="col-span-full mx-4 mb-3 grid gap-2 rounded-lg border border-warning/30 bg-warning/5 p-3"
    >
      <p className="font-medium">
        {conflict.predatesSource ? PREDATES_SOURCE : CAUSES[conflict.cause]}{' '}
        {conflict.later > 0 && `${counted(conflict.later, 'more proposal')} will follow.`}
      </p>
      <div className="grid grid-cols-1 gap-2 lg:grid-cols-3">
        <Version name={sourceChange ? 'What changed in the source' : 'Where both started'}>
          {sourceChange ? (
            <Difference runs={sourceChange} lang={revision.source?.language} dir={revision.source?.direction} />
          ) : (
            <Difference runs={[{ text: conflict.base }]} {...own} />
          )}
          <Button size="sm" variant="outline" disabled={isBusy || !mayReview} onClick={() => cursor.edit(block.id)}>
            Merge by hand <KeyHint keys="3" />
          </Button>
        </Version>
        <Version name="Current" writer={writerOf(block)} at={block.edited?.at}>
          <Difference runs={difference} side="before" {...own} />
          <Button
            size="sm"
            variant="outline"
            disabled={isBusy || !mayReview}
            onClick={() => resolve('current', block.id)}
          >
            {isMerged ? 'Keep the merged text' : 'Keep the current text'} <KeyHint keys="1" />
          </Button>
        </Version>
        <Version name="Proposal" writer={writerOf(proposal)} at={conflict.at}>
          <Difference runs={difference} side="after" {...own} />
          <Button
            size="sm"
            variant="outline"
            disabled={isBusy || !mayReview}
            onClick={() => resolve('proposal', block.id)}
          >
            Take the proposal <KeyHint keys="2" />
          </Button>
        </Version>
      </div>
    </section>
  );
}

interface VersionProps {
  name: string;
  writer?: string;
  at?: string;
  children: ReactNode;
}

function Version({ name, writer, at, children }: VersionProps): ReactNode {
  return (
    <figure className="flex flex-col gap-2 rounded-md border bg-card p-3 *:last:mt-auto *:last:self-start">
      <figcaption className="text-xs text-muted-foreground">
        <span className="font-medium text-foreground">{name}</span> {writer && `· ${writer}`}
        {at && (
          <>
            , <RelativeTime date={new Date(at)} />
          </>
        )}
      </figcaption>
      {children}
    </figure>
  );
}
