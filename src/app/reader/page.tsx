import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';
import { consoleRuntime } from '@/server/console-runtime';
import { listProjects } from '@/server/status/projects';
import { requireAccess } from '@/trpc/server';

export default async function ReaderProjectsPage(): Promise<ReactNode> {
  const access = await requireAccess();
  const projects = await listProjects(consoleRuntime().db, access);
  if (projects.length < 2) redirect(projects[0] ? `/reader/${projects[0].slug}` : '/');
  return (
    <main className="mx-auto grid max-w-xl gap-4 p-4">
      <PageHeader title="Reader" description="Choose a project." />
      <nav className="grid divide-y rounded-lg border bg-card">
        {projects.map(({ id, slug, name }) => (
          <Link
            key={id}
            href={`/reader/${slug}`}
            prefetch={false}
            className="truncate px-4 py-3 font-medium hover:bg-muted/50"
          >
            {name}
          </Link>
        ))}
      </nav>
    </main>
  );
}
