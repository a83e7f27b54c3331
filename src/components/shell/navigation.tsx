'use client';

import {
  Activity,
  Bell,
  BookA,
  Bot,
  ChevronRight,
  FileText,
  FolderInput,
  Globe,
  Heading,
  History,
  House,
  Image,
  Inbox,
  Languages,
  Library,
  Lightbulb,
  Link2,
  ListTree,
  type LucideIcon,
  MessageSquareText,
  Newspaper,
  Plug,
  RefreshCw,
  Replace,
  Rocket,
  Rss,
  ScanSearch,
  Server,
  Settings,
  ShieldCheck,
  Users,
  Wallet,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Permission } from '@/domain/access';
import { useProject } from './use-project';

/** A path is below the project's, unless it starts with a slash. An item with no permission is for every member. */
type Item = [label: string, path: string, icon: LucideIcon, permission?: Permission];

const GROUPS: Record<string, Item[]> = {
  '': [
    ['Overview', '', House],
    ['Plan', 'plan', ListTree],
    ['Titles', 'titles', Heading],
    ['Articles', 'articles', FileText],
    ['Review', 'review', Inbox],
    ['Changes', 'changes', Replace, 'content:edit'],
    ['Quality', 'quality', ShieldCheck],
    ['Glossary', 'glossary', BookA],
  ],
  Research: [
    ['Sources', 'sources', Rss, 'sources:manage'],
    ['Library', 'library', Library],
    ['Knowledge', 'knowledge', Lightbulb],
    ['Issues', 'issues', Newspaper],
  ],
  Operations: [
    ['Publishing', 'publishing', Rocket],
    ['Links', 'links', Link2],
    ['Images', 'images', Image],
    ['Sync', 'sync', RefreshCw, 'site:publish'],
    ['Import and export', 'files', FolderInput, 'content:edit'],
    ['Jobs', 'jobs', Activity],
    ['Activity', 'activity', History],
    ['Spending', 'spending', Wallet, 'spending:read'],
  ],
  Settings: [
    ['General', 'settings', Settings, 'settings:edit'],
    ['Languages', 'settings/languages', Languages, 'settings:edit'],
    ['Prompts', 'settings/prompts', MessageSquareText, 'settings:edit'],
    ['Models', 'settings/models', Bot, 'settings:edit'],
    ['DeepL and context', 'settings/context', ScanSearch, 'settings:edit'],
    ['Site', 'settings/site', Globe, 'settings:edit'],
    ['Notifications', 'settings/notifications', Bell, 'connections:manage'],
    ['People', '/people', Users, 'people:manage'],
    ['Providers', '/providers', Plug, 'connections:manage'],
    ['System', '/system', Server, 'system:manage'],
  ],
};

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const project = useProject();
  const pathname = usePathname();
  const here = pathname.slice(project.path.length + 1);
  const current = Object.values(GROUPS)
    .flat()
    .findLast(([, path]) => `${here}/`.startsWith(`${path}/`));
  const isInSettings = here.startsWith('settings');

  function addressOf(path: string): string {
    if (path.startsWith('/')) return `${path}?next=${encodeURIComponent(pathname)}`;
    return [project.path, path].filter(Boolean).join('/');
  }

  return (
    <nav aria-label="Project" className="flex flex-1 flex-col gap-2 overflow-y-auto px-2 py-1">
      {Object.entries(GROUPS).map(([group, items]) => {
        const links = items
          .filter(([, , , permission = 'project:read']) => project.permissions.includes(permission))
          .map(([label, path, Icon]) => (
            <Link
              key={path}
              href={addressOf(path)}
              prefetch={false}
              onClick={onNavigate}
              aria-current={path === current?.[1] ? 'page' : undefined}
              className="flex h-8 items-center gap-2 rounded-md px-2 font-medium text-muted-foreground hover:bg-accent hover:text-foreground aria-[current]:bg-accent aria-[current]:text-foreground md:h-7"
            >
              <Icon />
              {label}
            </Link>
          ));
        if (links.length === 0) return null;
        if (!group) return <div key={group}>{links}</div>;
        // Settings and the other groups take turns, so that the sidebar fits a laptop's window.
        return (
          <details key={group} open={isInSettings === (group === 'Settings')} className="group">
            <summary className="flex h-7 cursor-pointer list-none items-center gap-1 rounded-md px-2 text-xs text-muted-foreground select-none hover:text-foreground">
              {group}
              <ChevronRight className="size-3 group-open:rotate-90" />
            </summary>
            {links}
          </details>
        );
      })}
    </nav>
  );
}
