import type { Role } from '@/domain/access';
import { loadCaller } from '@/server/accounts/load-caller';
import type { Runtime } from '@/server/runtime';
import { appRouter } from '@/trpc/root';

/** An account with one role and no password, as a request would load it. */
export async function member(runtime: Runtime, role: Role, projectId: number, languages = ['de']) {
  const id = `${role}-${projectId}`;
  const isAdministrator = role === 'administrator';
  await runtime.db.user.create({ data: { id, name: id, email: `${id}@example.org`, isAdministrator } });
  if (!isAdministrator) await runtime.db.membership.create({ data: { userId: id, projectId, role, languages } });
  const ctx = { runtime, ...(await loadCaller(runtime.db, id, {}))! };
  return { ctx, api: appRouter.createCaller(ctx) };
}

export const tokenOf = (link: string | null) => new URL(link!).searchParams.get('token')!;
