import Link from 'next/link';
import type { ReactNode } from 'react';
import { LiveUpdates } from '@/components/api/live-updates';
import { OutsidePalette } from '@/components/palette/outside-palette';
import { AccountControls } from './account-controls';
import { Logo } from './logo';

/** The frame of signed-in screens that belong to no project. */
export function PlainShell({ personName, children }: { personName: string; children: ReactNode }): ReactNode {
  return (
    <>
      <LiveUpdates />
      <header className="flex items-center justify-between border-b bg-sidebar pl-4">
        <Link href="/" prefetch={false} className="flex items-center gap-2 font-semibold">
          <Logo />
          Forge
        </Link>
        <OutsidePalette />
        <AccountControls name={personName} />
      </header>
      <main className="mx-auto flex max-w-4xl flex-col gap-6 p-4 md:p-8">{children}</main>
    </>
  );
}
