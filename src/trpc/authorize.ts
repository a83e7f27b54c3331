import { z } from 'zod';
import { type Access, can, languagesOf, type Permission, PERMISSIONS, visibleProjectIds } from '@/domain/access';
import { UserError } from '@/domain/errors';
import { requireOwnLanguages } from '@/server/accounts/require-own-languages';
import type { Db } from '@/server/database/client';
import { signedOut } from './errors';
import { RULES } from './rules';

export interface Meta {
  inProject?: boolean;
}

interface Call {
  path: string;
  type: string;
  meta: Meta | undefined;
  getRawInput(): Promise<unknown>;
}

const ofProject = z.object({ projectId: z.int32().positive() });

function requirePermission(access: Access, permission: Permission, projectId?: number): void {
  if (can(access, permission, projectId)) return;
  const [, what] = PERMISSIONS[permission];
  throw new UserError(
    can({ ...access, token: undefined }, permission, projectId)
      ? `This API token may not ${what}; make one with the scope ${permission}.`
      : `Your role may not ${what}; ask an administrator.`,
    'forbidden',
  );
}

/** Throws unless the procedure's rule lets this caller through. */
export async function authorize(db: Db, access: Access | undefined, call: Call): Promise<void> {
  const rule = RULES[call.path];
  if (rule === 'anyone') return;
  if (!access) throw signedOut();
  if (rule === 'signed-in') return;
  if (access.token && (rule === 'session' || !rule)) {
    throw new UserError('No API token may do that; sign in to the console.', 'forbidden');
  }
  if (rule === 'session') return;
  const permission = rule ?? 'system:manage';
  if (!call.meta?.inProject) return requirePermission(access, permission);

  const input = await call.getRawInput();
  const { projectId } = ofProject.parse(input);
  const [project] = await db.$queryRaw<{ isArchived: boolean }[]>`
    SELECT EXISTS (SELECT FROM archived_projects WHERE project_id = id) AS "isArchived"
    FROM projects WHERE id = ${projectId}`;
  // Someone else's project looks like one that does not exist.
  if (!project || visibleProjectIds(access)?.includes(projectId) === false) {
    throw new UserError('That project does not exist; reload and choose another.', 'not_found');
  }
  requirePermission(access, permission, projectId);
  if (project.isArchived && call.type === 'mutation' && permission !== 'projects:manage') {
    throw new UserError(
      'This project is archived; an administrator can restore it under General settings.',
      'conflict',
    );
  }
  const languages = languagesOf(access, projectId);
  if (languages && permission === 'page:review') await requireOwnLanguages(db, projectId, languages, input);
}
