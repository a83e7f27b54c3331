'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowRight, Folder, Inbox, LogOut, SunMoon, Zap } from 'lucide-react';
import { useTheme } from 'next-themes';
import { signOut } from '@/components/accounts/session';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import type { Entry } from '@/components/shared/pick-dialog';
import { isAllowed } from '@/components/shell/allowed';
import { mayOpen, SCREENS } from '@/components/shell/screens';
import type { CurrentProject } from '@/components/shell/use-project';
import { foldedWords } from '@/domain/library/words';
import { ACTIONS, PARTS } from './places';

type Command = Omit<Entry, 'key'> & { words?: string };

/** The actions, screens, settings and projects that the person may use and that the typed words name. */
export function useCommands(
  project: CurrentProject,
  text: string,
  go: (path: string) => void,
  close: () => void,
): Entry[] {
  const { review } = useTRPCClient();
  const { resolvedTheme, setTheme } = useTheme();
  const { data: projects = [] } = useQuery(useTRPC().projects.list.queryOptions());
  const { mutate: run } = useMutation({ mutationFn: async (work: () => unknown) => work(), meta: { refresh: false } });

  const typed = foldedWords(text);

  async function reviewNext(): Promise<void> {
    const [first] = (await review.queue.query({ projectId: project.id })).items;
    go(first ? `review/${first.pageId}` : 'review');
  }
  function switchTheme(): void {
    setTheme(resolvedTheme === 'dark' ? 'light' : 'dark');
    close();
  }

  const screens = Object.entries(SCREENS).flatMap(([note, items]) =>
    items
      .filter(([, path]) => mayOpen(project, path))
      .map(([label, path, icon]) => ({ group: 'Go to', label, note, words: note, icon, pick: () => go(path) })),
  );
  const parts = PARTS.filter(
    ([, , permission = 'project:read']) => typed.length > 0 && project.permissions.includes(permission),
  ).map(([label, path, , words]) => ({ group: 'Go to', label, words, icon: ArrowRight, pick: () => go(path) }));
  const actions = [
    ...(isAllowed(project, 'page:review')
      ? [{ label: 'Review the next text', icon: Inbox, pick: () => run(reviewNext) }]
      : []),
    ...ACTIONS.filter(([, , permission]) => isAllowed(project, permission!)).map(([label, path, , words]) => ({
      label,
      words,
      icon: Zap,
      pick: () => go(path),
    })),
    { label: 'Switch between light and dark', words: 'theme mode', icon: SunMoon, pick: switchTheme },
    { label: 'Sign out', words: 'log', icon: LogOut, pick: () => run(signOut) },
  ].map((action) => ({ ...action, group: 'Actions' }));
  const others = projects
    .filter(({ id }) => id !== project.id)
    .map(({ name, path, isArchived }) => ({
      group: 'Projects',
      label: name,
      note: isArchived ? 'Archived' : null,
      words: 'switch project',
      icon: Folder,
      pick: () => go(path),
    }));

  const names = (name: string): boolean => {
    const own = foldedWords(name);
    return typed.every((word) => own.some((one) => one.startsWith(word)));
  };
  const commands: Command[] = [...screens, ...parts, ...actions, ...others];
  return commands
    .map((command, at) => ({ ...command, key: `command ${at} ${command.label}`.trim() }))
    .filter(({ label, words = '' }) => names(`${label} ${words}`))
    .toSorted((one, other) => Number(names(other.label)) - Number(names(one.label)));
}
