import type { ReactNode } from 'react';
import { PlainShell } from '@/components/shell/plain-shell';
import { requirePermission } from '@/trpc/server';

export default async function ProvidersLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <PlainShell personName={(await requirePermission('connections:manage')).name}>{children}</PlainShell>;
}
