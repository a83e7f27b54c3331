import { redirect } from 'next/navigation';
import { consoleRuntime } from '@/server/console-runtime';
import { listProjects } from '@/server/status/projects';
import { requirePerson } from '@/trpc/server';

export default async function HomePage(): Promise<never> {
  await requirePerson();
  const [newest] = await listProjects(consoleRuntime().db);
  redirect(newest?.path ?? '/new');
}
