import {
  Activity,
  Bell,
  BookA,
  Bot,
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
import type { Permission } from '@/domain/access';
import type { CurrentProject } from './use-project';

/** A path is below the project's, unless it starts with a slash. A screen with no permission is for every member. */
type Screen = [label: string, path: string, icon: LucideIcon, permission?: Permission];

export const SCREENS: Record<string, Screen[]> = {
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
    ['Sources', 'sources', Rss],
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

/** The screen that an address in the project belongs to. */
export function screenAt(pathname: string, projectPath: string): Screen | undefined {
  const here = pathname.slice(projectPath.length + 1);
  return Object.values(SCREENS)
    .flat()
    .findLast(([, path]) => `${here}/`.startsWith(`${path}/`));
}

/** A screen outside any project is told the way back. */
export function addressOf(path: string, projectPath: string, back: string): string {
  if (!path.startsWith('/')) return [projectPath, path].filter(Boolean).join('/');
  return path.startsWith('/p/') ? path : `${path}${path.includes('?') ? '&' : '?'}next=${encodeURIComponent(back)}`;
}

/** Whether the person's role opens a screen, such as `jobs?view=blocked`. */
export function mayOpen({ permissions }: CurrentProject, screen: string): boolean {
  const [path] = screen.split('?');
  const listed = Object.values(SCREENS)
    .flat()
    .find(([, own]) => own === path);
  return permissions.includes(listed?.[3] ?? 'project:read');
}
