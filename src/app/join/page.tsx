import type { ReactNode } from 'react';
import { SetUpForm } from '@/components/accounts/set-up-form';
import { SpentLink } from '@/components/accounts/spent-link';
import { Door } from '@/components/shell/door';
import { openedBy } from '@/server/accounts/credentials';
import { type PageProps, requestContext } from '@/trpc/server';

export const metadata = { title: 'Join' };

export default async function JoinPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { db } = (await requestContext()).runtime;
  const token = String((await searchParams).token);
  const invitation = await db.invitation.findFirst({ where: openedBy(token) });
  if (!invitation) return <SpentLink />;
  return (
    <Door title="You are invited to Forge" description="Choose a name and a password. This link works once.">
      <SetUpForm token={token} invited={invitation.email} />
    </Door>
  );
}
