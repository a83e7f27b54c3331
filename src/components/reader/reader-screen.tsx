'use client';

import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Bookmark, ListChecks, Newspaper, Search } from 'lucide-react';
import Link from 'next/link';
import { useQueryState } from 'nuqs';
import { type ReactNode, useEffect } from 'react';
import { LiveUpdates } from '@/components/api/live-updates';
import { useTRPC } from '@/components/api/trpc';
import { OPEN_DOCUMENT } from '@/components/library/address';
import { DocumentList } from '@/components/library/document-list';
import { DocumentView } from '@/components/library/document-view';
import { SearchBox, useSettledQuery } from '@/components/library/search-box';
import { EmptyState } from '@/components/shared/empty-state';
import { IconButton } from '@/components/shared/icon-button';
import { useProject } from '@/components/shell/use-project';
import { READER_TAB } from './address';
import { Feed } from './feed';
import { Following } from './following';

function SearchTab(): ReactNode {
  const query = useSettledQuery();
  return (
    <>
      <SearchBox className="h-10 text-base" />
      {query && (
        <DocumentList filter={{ query }}>
          <EmptyState title="No document matches" description="Try fewer words." />
        </DocumentList>
      )}
    </>
  );
}

function Saved(): ReactNode {
  return (
    <DocumentList filter={{ only: 'bookmarked' }}>
      <EmptyState
        icon={Bookmark}
        title="No bookmarks yet"
        description="Open a document and bookmark it to keep it here."
      />
    </DocumentList>
  );
}

const TABS = [
  { tab: 'feed', label: 'Feed', Icon: Newspaper, Content: Feed },
  { tab: 'search', label: 'Search', Icon: Search, Content: SearchTab },
  { tab: 'saved', label: 'Saved', Icon: Bookmark, Content: Saved },
  { tab: 'following', label: 'Following', Icon: ListChecks, Content: Following },
] as const;

export function ReaderScreen(): ReactNode {
  const project = useProject();
  const [current, setTab] = useQueryState('tab', READER_TAB);
  const [documentId, open] = useQueryState('document', OPEN_DOCUMENT);
  const unread = useQuery(useTRPC().reader.channels.queryOptions({ projectId: project.id })).data?.unread;
  const { Content } = TABS.find(({ tab }) => tab === current)!;
  useEffect(() => {
    if (unread !== undefined && 'setAppBadge' in navigator) navigator.setAppBadge(unread).catch(() => {});
  }, [unread]);

  return (
    <div className="mx-auto flex h-dvh max-w-xl flex-col sm:border-x">
      <LiveUpdates />
      <header className="flex h-12 shrink-0 items-center gap-2 border-b px-4">
        {documentId && (
          <IconButton label="Back to the list" size="icon" className="-ml-2" onClick={() => void open(null)}>
            <ArrowLeft />
          </IconButton>
        )}
        <h1 className="flex-1 truncate font-semibold">
          <Link href="/reader" prefetch={false}>
            {project.name}
          </Link>
        </h1>
        <Link href={`${project.path}/library`} prefetch={false} className="link">
          Console
        </Link>
      </header>
      {/* The list stays in place under a document, and so keeps how far it was scrolled. */}
      <main className="relative flex-1 *:absolute *:inset-0 *:overflow-y-auto *:bg-background *:p-4">
        <div key={current} inert={!!documentId} className="inert:invisible">
          <div className="flex flex-col gap-3">
            <Content />
          </div>
        </div>
        {documentId && (
          <div key={documentId}>
            <DocumentView documentId={documentId} />
          </div>
        )}
      </main>
      <nav aria-label="Reader" className="flex shrink-0 border-t bg-sidebar pb-[env(safe-area-inset-bottom)]">
        {TABS.map(({ tab, label, Icon }) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === current ? 'page' : undefined}
            className="flex h-14 flex-1 cursor-pointer flex-col items-center justify-center gap-0.5 text-xs text-muted-foreground aria-[current]:text-primary"
            onClick={() => void Promise.all([setTab(tab), open(null)])}
          >
            <Icon className="size-5" />
            {label}
            {tab === 'feed' && !!unread && ` (${unread.toLocaleString('en')})`}
          </button>
        ))}
      </nav>
    </div>
  );
}
