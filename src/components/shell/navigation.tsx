'use client';

import {
  Activity,
  BookA,
  Bot,
  FileText,
  FolderInput,
  Globe,
  Heading,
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
  Settings,
  ShieldCheck,
  Wallet,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useProject } from './use-project';

/** A path is below the project's, unless it starts with a slash. */
type Item = [label: string, path: string, icon: LucideIcon];

const GROUPS: Record<string, Item[]> = {
  '': [
    ['Overview', '', House],
    ['Plan', 'plan', ListTree],
    ['Titles', 'titles', Heading],
    ['Articles', 'articles', FileText],
    ['Review', 'review', Inbox],
    ['Changes', 'changes', Replace],
    ['Quality', 'quality', ShieldCheck],
    ['Glossary', 'glossary', BookA],
  ],
  Research: [
    ['Sources', 'sources', Rss],
    ['Library', 'library', Library],
    ['Knowledge', 'knowledge', Lightbulb],
    ['Issues', 'issues', Newspaper],
  ],
  Operations: [
    ['Publishing', 'publishing', Rocket],
    ['Links', 'links', Link2],
    ['Images', 'images', Image],
    ['Sync', 'sync', RefreshCw],
    ['Import and export', 'files', FolderInput],
    ['Jobs', 'jobs', Activity],
    ['Spending', 'spending', Wallet],
  ],
  Settings: [
    ['General', 'settings', Settings],
    ['Languages', 'settings/languages', Languages],
    ['Prompts', 'settings/prompts', MessageSquareText],
    ['Models', 'settings/models', Bot],
    ['DeepL and context', 'settings/context', ScanSearch],
    ['Site', 'settings/site', Globe],
    ['Providers', '/providers', Plug],
  ],
};

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const project = useProject();
  const pathname = usePathname();
  const here = pathname.slice(project.path.length + 1);
  const current = Object.values(GROUPS)
    .flat()
    .findLast(([, path]) => `${here}/`.startsWith(`${path}/`));
  const addressOf = (path: string): string =>
    path.startsWith('/')
      ? `${path}?next=${encodeURIComponent(pathname)}`
      : [project.path, path].filter(Boolean).join('/');

  return (
    <nav aria-label="Project" className="flex flex-1 flex-col gap-3 overflow-y-auto px-2 py-1">
      {Object.entries(GROUPS).map(([group, items]) => (
        <div key={group}>
          {group && <p className="px-2 pb-1 text-xs text-muted-foreground">{group}</p>}
          {items.map(([label, path, Icon]) => (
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
          ))}
        </div>
      ))}
    </nav>
  );
}
