import type { ReactNode } from 'react';
import { PlainShell } from '@/components/shell/plain-shell';
import { requirePerson } from '@/trpc/server';

export default async function ProvidersLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <PlainShell personName={(await requirePerson()).name}>{children}</PlainShell>;
}
