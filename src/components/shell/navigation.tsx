'use client';

import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { addressOf, mayOpen, screenAt, SCREENS } from './screens';
import { useProject } from './use-project';

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const project = useProject();
  const pathname = usePathname();
  const current = screenAt(pathname, project.path);
  const isInSettings = pathname.startsWith(`${project.path}/settings`);

  return (
    <nav aria-label="Project" className="flex flex-1 flex-col gap-2 overflow-y-auto px-2 py-1">
      {Object.entries(SCREENS).map(([group, items]) => {
        const links = items
          .filter(([, path]) => mayOpen(project, path))
          .map(([label, path, Icon]) => (
            <Link
              key={path}
              href={addressOf(path, project.path, pathname)}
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
