import type { ReactNode } from 'react';
import { AccountScreen } from '@/components/accounts/account-screen';
import { PlainShell } from '@/components/shell/plain-shell';
import { Prefetched, requirePerson, trpc } from '@/trpc/server';

export const metadata = { title: 'Account' };

export default async function AccountPage(): Promise<ReactNode> {
  return (
    <PlainShell personName={(await requirePerson()).name}>
      <Prefetched queries={[trpc.accounts.mine.queryOptions(), trpc.projects.list.queryOptions()]}>
        <AccountScreen />
      </Prefetched>
    </PlainShell>
  );
}
