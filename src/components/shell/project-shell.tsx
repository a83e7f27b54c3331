'use client';

import { Archive, FlaskConical, Menu } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { LiveUpdates } from '@/components/api/live-updates';
import { ModelNotices } from '@/components/models/model-notices';
import { IconButton } from '@/components/shared/icon-button';
import { Dialog, DialogContent, DialogTitle, DialogTrigger } from '@/components/ui/dialog';
import { AccountControls } from './account-controls';
import { Navigation } from './navigation';
import { ProjectSwitcher } from './project-switcher';
import { useProject } from './use-project';

/** A screen's parts are stacked and spaced by `main`. One that marks a part `data-wide` gets the window's full width. */
export function ProjectShell({ personName, children }: { personName: string; children: ReactNode }): ReactNode {
  const project = useProject();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const sidebar = (
    <>
      <ProjectSwitcher />
      <Navigation onNavigate={() => setMenuOpen(false)} />
      <AccountControls name={personName} />
    </>
  );

  return (
    <div className="md:pl-52">
      <LiveUpdates />
      <a href="#main" className="fixed -top-20 left-2 z-50 rounded-md border bg-popover px-3 py-1.5 focus:top-2">
        Skip to the content
      </a>
      <aside className="fixed inset-y-0 left-0 hidden w-52 flex-col border-r bg-sidebar md:flex">{sidebar}</aside>
      <header className="flex items-center gap-2 border-b bg-sidebar p-2 md:hidden">
        <Dialog open={isMenuOpen} onOpenChange={setMenuOpen}>
          <DialogTrigger asChild>
            <IconButton label="Menu" size="icon">
              <Menu />
            </IconButton>
          </DialogTrigger>
          <DialogContent
            aria-describedby={undefined}
            className="top-0 left-0 flex h-dvh max-h-none w-64 translate-x-0 flex-col gap-0 rounded-none bg-sidebar p-0 [&>:nth-child(2)]:mr-10"
          >
            <DialogTitle className="sr-only">Menu</DialogTitle>
            {sidebar}
          </DialogContent>
        </Dialog>
        <span className="truncate font-semibold">{project.name}</span>
      </header>
      {project.isArchived && (
        <aside aria-label="Archive" className="flex items-center gap-2 border-b bg-muted px-4 py-1.5 text-xs md:px-8">
          <Archive className="size-3.5" />
          This project is archived: it can be read, but nothing changes or runs.
        </aside>
      )}
      {project.usesDemoModel && (
        <aside
          aria-label="Demo model"
          className="flex items-center gap-2 border-b bg-warning/5 px-4 py-1.5 text-xs md:px-8"
        >
          <FlaskConical className="size-3.5 text-warning" />
          <p>
            This project uses the demo model, which writes placeholder text.{' '}
            {project.permissions.includes('settings:edit') && (
              <Link href={`${project.path}/settings`} prefetch={false} className="link">
                Use a real model
              </Link>
            )}
          </p>
        </aside>
      )}
      <main id="main" className="mx-auto flex max-w-6xl flex-col gap-6 p-4 has-data-wide:max-w-none md:px-8 md:py-6">
        <ModelNotices />
        {children}
      </main>
    </div>
  );
}
