import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/shared/empty-state';
import { PlainShell } from '@/components/shell/plain-shell';
import { can } from '@/domain/access';
import { consoleRuntime } from '@/server/console-runtime';
import { listProjects } from '@/server/status/projects';
import { requireAccess, requirePerson } from '@/trpc/server';

export default async function HomePage(): Promise<ReactNode> {
  const access = await requireAccess();
  const [newest] = await listProjects(consoleRuntime().db, access);
  if (newest || can(access, 'projects:manage')) redirect(newest?.path ?? '/new');
  return (
    <PlainShell personName={(await requirePerson()).name}>
      <EmptyState title="You are in no project" description="Ask an administrator to give you a role in one." />
    </PlainShell>
  );
}
