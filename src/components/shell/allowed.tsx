'use client';

import type { ReactNode } from 'react';
import type { Permission } from '@/domain/access';
import { type CurrentProject, useProject } from './use-project';

const KEPT_IN_ARCHIVE: Permission[] = ['project:read', 'spending:read', 'projects:manage'];

/** Whether the server would let this person do it here. An archived project refuses changes from every role. */
export function isAllowed({ permissions, isArchived }: CurrentProject, permission: Permission): boolean {
  return permissions.includes(permission) && (!isArchived || KEPT_IN_ARCHIVE.includes(permission));
}

export function useAllowed(permission: Permission): boolean {
  return isAllowed(useProject(), permission);
}

interface AllowedProps {
  to: Permission;
  children: ReactNode;
}

/** Shows actions only to those who may take them. */
export function Allowed({ to, children }: AllowedProps): ReactNode {
  return useAllowed(to) ? children : null;
}

/** For controls that also show a setting: all may read them, and they are disabled for those who may not change it. */
export function Editable({ to, children }: AllowedProps): ReactNode {
  return (
    <fieldset disabled={!useAllowed(to)} className="contents">
      {children}
    </fieldset>
  );
}
