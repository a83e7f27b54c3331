'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { BookA, FileText, Heading, Library, ListTree, type LucideIcon, Rss, Search, User } from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { type Entry, PickDialog } from '@/components/shared/pick-dialog';
import { useSettled } from '@/components/shared/use-settled';
import { isAllowed } from '@/components/shell/allowed';
import { addressOf } from '@/components/shell/screens';
import type { CurrentProject } from '@/components/shell/use-project';
import { languageName } from '@/domain/languages';
import type { HitKind } from '@/server/search/search-project';
import { useCommands } from './use-commands';

const KINDS: Record<HitKind, [group: string, icon: LucideIcon]> = {
  page: ['Articles', FileText],
  title: ['Titles', Heading],
  category: ['Categories', ListTree],
  term: ['Glossary', BookA],
  source: ['Sources', Rss],
  document: ['Library', Library],
  person: ['People', User],
};
const TYPING_PAUSE_MS = 80;

export function Palette({ project, onClose }: { project: CurrentProject; onClose: () => void }): ReactNode {
  const [router, here] = [useRouter(), usePathname()];
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const asked = useSettled(text, TYPING_PAUSE_MS);
  const search = useQuery(
    useTRPC().search.everything.queryOptions(
      { projectId: project.id, text: asked },
      { enabled: asked !== '', placeholderData: keepPreviousData, gcTime: 0, meta: { live: false } },
    ),
  );
  const isStale = asked !== text || search.isPending || search.isPlaceholderData;

  function go(path: string): void {
    onClose();
    router.push(addressOf(path, project.path, here.startsWith('/p/') ? here : project.path));
  }

  const commands = useCommands(project, text, go, onClose);
  const hits = (search.data ?? []).map(({ kind, id, title, note, language, path }): Entry => {
    const [group, icon] = KINDS[kind];
    const about = language ? languageName(language) : note;
    return { key: `${kind} ${id}`, group, icon, label: title, note: about, language, isStale, pick: () => go(path) };
  });
  const further = [
    ...(isAllowed(project, 'content:edit') ? [['the text of every page', 'changes?matchCase=false&find=']] : []),
    ['the text of the library', 'library?query='],
  ].map(([where, path]): Entry => ({
    key: path!,
    group: 'Search further',
    icon: Search,
    label: `Find “${text}” in ${where}`,
    isStale,
    pick: () => go(path + encodeURIComponent(text)),
  }));
  const findsNothing = !isStale && commands.length + hits.length === 0;

  return (
    <PickDialog
      title="Search and commands"
      placeholder="Search, or type a command"
      text={typed}
      entries={text ? [...commands, ...hits, ...further] : commands}
      status={search.error?.message ?? (findsNothing ? 'No title, name or command holds these words.' : undefined)}
      onType={setTyped}
      onClose={onClose}
    />
  );
}
