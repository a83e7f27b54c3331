'use client';

import { useProject } from '@/components/shell/use-project';
import type { Connection } from './kinds';

export interface DialogProps {
  connection: Connection;
  onClose: () => void;
}

/** What every operation on a connection starts its input with. */
export function useConnectionKey({ id }: Connection): { projectId: number; connectionId: number } {
  return { projectId: useProject().id, connectionId: id };
}
