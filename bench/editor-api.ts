import type { Runtime } from '@/server/runtime';
import { appRouter } from '@/trpc/root';
import { EDITOR } from './support';

/** The console's procedures, called by an administrator with no HTTP between. */
export function editorApi(runtime: Runtime): ReturnType<typeof appRouter.createCaller> {
  return appRouter.createCaller({ runtime, actor: EDITOR, access: { isAdministrator: true, memberships: [] } });
}
