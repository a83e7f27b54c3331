import {
  dehydrate,
  type FetchInfiniteQueryOptions,
  HydrationBoundary,
  QueryClient,
  type QueryKey,
} from '@tanstack/react-query';
import { createTRPCOptionsProxy, type TRPCQueryKeyWithoutPrefix } from '@trpc/tanstack-react-query';
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import superjson from 'superjson';
import { type Access, can, type Permission } from '@/domain/access';
import type { Person } from '@/domain/actor';
import { authOf } from '@/server/accounts/auth';
import { consoleRuntime } from '@/server/console-runtime';
import type { Context } from './init';
import { appRouter } from './root';

export const requestContext = cache(async (): Promise<Context> => {
  // First, since it tells Next that the page cannot be rendered at build time.
  const sent = await headers();
  const runtime = consoleRuntime();
  return { runtime, actor: null, ...(await authOf(runtime).callerOf(sent)) };
});

/** Sends a stranger to the sign-in screen, and back here afterwards. */
export async function requirePerson(): Promise<Person> {
  const { actor } = await requestContext();
  return actor ?? redirect(`/sign-in?next=${encodeURIComponent((await headers()).get('x-forge-path') ?? '/')}`);
}

export async function requireAccess(): Promise<Access> {
  await requirePerson();
  return (await requestContext()).access!;
}

/** For a screen outside any project. To a person without the permission, it does not exist. */
export async function requirePermission(permission: Permission): Promise<Person> {
  return can(await requireAccess(), permission) ? requirePerson() : notFound();
}

export interface PageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export interface ProjectPageProps<Params = unknown> extends PageProps {
  params: Promise<{ project: string } & Params>;
}

/** The id of the project in the address, for a person who may read it. */
export async function requireProjectId({ params }: Pick<ProjectPageProps, 'params'>): Promise<number> {
  const access = await requireAccess();
  const project = await consoleRuntime().db.project.findUnique({
    where: { slug: (await params).project },
    select: { id: true },
  });
  return project && can(access, 'project:read', project.id) ? project.id : notFound();
}

/** Query options for server components, to hand to `Prefetched`. */
export const trpc = createTRPCOptionsProxy({
  router: appRouter,
  ctx: requestContext,
  queryClient: () => new QueryClient(),
});

/** Runs queries on the server, so that the screen opens filled. One that fails is asked again by the browser. */
export async function Prefetched({
  queries,
  children,
}: {
  queries: { queryKey: QueryKey }[];
  children: ReactNode;
}): Promise<ReactNode> {
  const client = new QueryClient();
  await Promise.all(
    queries.map((query) =>
      (query.queryKey as TRPCQueryKeyWithoutPrefix)[1]?.type === 'infinite'
        ? client.prefetchInfiniteQuery(query as FetchInfiniteQueryOptions)
        : client.prefetchQuery(query),
    ),
  );
  return (
    <HydrationBoundary state={dehydrate(client, { serializeData: superjson.serialize })}>{children}</HydrationBoundary>
  );
}
