'use client';

import type { ReactNode } from 'react';
import { Difference } from '@/components/shared/difference';
import { KeyHint } from '@/components/shared/keys';
import { LanguageLabel } from '@/components/shared/language-label';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { counted } from '@/domain/format';
import type { ReadBlock, ShownText } from '@/server/review/show-text';
import { BlockList } from './block-list';
import { BlockText } from './block-text';
import { useDesk } from './desk';

const countChanges = (text?: ShownText<ReadBlock>): number =>
  text ? text.blocks.filter(({ change }) => change).length + text.removed.length : 0;

/** The text beside its source: block by block, or as two columns where their structures differ. */
export function Blocks(): ReactNode {
  const { page, revision, showsChanges, toggleChanges } = useDesk();
  const { source, isUnaligned } = revision;
  const changes = Math.max(countChanges(revision), countChanges(source));

  return (
    <div className={cn('flex w-full flex-col gap-6', !source && 'mx-auto max-w-4xl')}>
      <div className="rounded-lg border bg-card">
        <div className={cn('grid rounded-t-lg border-b bg-muted/50 font-medium', source && 'md:grid-cols-2')}>
          {source && (
            <p className="flex h-9 items-center px-4 max-md:hidden">
              <LanguageLabel code={source.language} />
            </p>
          )}
          <div className="flex h-9 items-center justify-between pr-1 pl-4">
            <LanguageLabel code={page.language} />
            {changes > 0 && (
              <Button size="sm" variant="ghost" onClick={toggleChanges}>
                {showsChanges ? 'Hide' : 'Show'} {counted(changes, 'change')} since approval <KeyHint keys="d" />
              </Button>
            )}
          </div>
        </div>
        <div className={cn('grid grid-cols-1', isUnaligned && 'md:grid-cols-2')}>
          {isUnaligned && source && (
            <div lang={source.language} dir={source.direction} className="flex flex-col gap-5 border-r px-4 py-2.5">
              {source.blocks.map((block) => (
                <BlockText key={block.id} block={block} />
              ))}
              {showsChanges && source.removed.map(({ blockId, runs }) => <Difference key={blockId} runs={runs} />)}
            </div>
          )}
          <BlockList />
        </div>
      </div>
      {revision.removed.length > 0 && (
        <Section title="Removed since approval">
          {revision.removed.map(({ blockId, runs }) => (
            <Difference key={blockId} runs={runs} lang={page.language} dir={page.direction} />
          ))}
        </Section>
      )}
      {revision.orphans.length > 0 && <Orphans />}
    </div>
  );
}

function Orphans(): ReactNode {
  const { page, revision } = useDesk();
  return (
    <Section
      title="Set aside"
      description="People wrote these, and the source no longer has a place for them. They are kept but not published, and return if their source block does."
    >
      <ul aria-label="Set aside" className="divide-y rounded-lg border border-dashed">
        {revision.orphans.map(({ id, text, edited }) => (
          <li key={id} className="grid gap-1 px-4 py-2.5">
            <p lang={page.language} dir={page.direction} className="wrap-anywhere whitespace-pre-wrap">
              {text}
            </p>
            {edited && (
              <p className="text-xs text-muted-foreground">
                {edited.by}, <RelativeTime date={new Date(edited.at)} />
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
