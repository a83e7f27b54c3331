'use client';

import { Archive, FlaskConical, Lock, Menu, Search } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { LiveUpdates } from '@/components/api/live-updates';
import { ModelNotices } from '@/components/models/model-notices';
import { usePalette } from '@/components/palette/use-palette';
import { EmptyState } from '@/components/shared/empty-state';
import { IconButton } from '@/components/shared/icon-button';
import { KeyHint } from '@/components/shared/keys';
import { Button } from '@/components/ui/button';
import { Dialog, DialogContent, DialogTitle, DialogTrigger } from '@/components/ui/dialog';
import { AccountControls } from './account-controls';
import { isAllowed } from './allowed';
import { Navigation } from './navigation';
import { ProjectSwitcher } from './project-switcher';
import { mayOpen, screenAt } from './screens';
import { useProject } from './use-project';

/** A screen's parts are stacked and spaced by `main`. One that marks a part `data-wide` gets the window's full width. */
export function ProjectShell({ personName, children }: { personName: string; children: ReactNode }): ReactNode {
  const project = useProject();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const palette = usePalette(project);
  const [screen, path = ''] = screenAt(usePathname(), project.path) ?? [];
  const sidebar = (
    <>
      <ProjectSwitcher />
      <Button
        variant="outline"
        size="sm"
        aria-keyshortcuts="Control+K Meta+K"
        className="mx-2 mb-1 justify-start gap-2 px-2 font-normal text-muted-foreground max-md:hidden"
        onClick={palette.open}
      >
        <Search />
        Search or go to <KeyHint keys="Mod+k" className="ml-auto" />
      </Button>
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
        <span className="flex-1 truncate font-semibold">{project.name}</span>
        <IconButton label="Search or go to" size="icon" onClick={palette.open}>
          <Search />
        </IconButton>
      </header>
      {palette.dialog}
      {project.isArchived && (
        <aside aria-label="Archive" className="flex items-center gap-2 border-b bg-muted px-4 py-1.5 text-xs md:px-8">
          <Archive className="size-3.5" />
          <p>
            This project is archived: it can be read, but nothing changes or runs.{' '}
            {project.permissions.includes('projects:manage') && (
              <Link href={`${project.path}/settings`} prefetch={false} className="link">
                Restore it in the settings
              </Link>
            )}
          </p>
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
            {isAllowed(project, 'settings:edit') && (
              <Link href={`${project.path}/settings`} prefetch={false} className="link">
                Use a real model
              </Link>
            )}
          </p>
        </aside>
      )}
      <main id="main" className="mx-auto flex max-w-6xl flex-col gap-6 p-4 has-data-wide:max-w-none md:px-8 md:py-6">
        <ModelNotices />
        {mayOpen(project, path) ? (
          children
        ) : (
          <EmptyState
            icon={Lock}
            title={`Your role cannot open ${screen}`}
            description="An administrator can change your role."
          />
        )}
      </main>
    </div>
  );
}
