import type { ReactNode } from 'react';
import { PasswordForm } from '@/components/accounts/password-form';
import { SpentLink } from '@/components/accounts/spent-link';
import { Door } from '@/components/shell/door';
import { openedBy } from '@/server/accounts/credentials';
import { type PageProps, requestContext } from '@/trpc/server';

export const metadata = { title: 'New password' };

export default async function ResetPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { db } = (await requestContext()).runtime;
  const token = String((await searchParams).token);
  if ((await db.passwordReset.count({ where: openedBy(token) })) === 0) return <SpentLink />;
  return (
    <Door title="Choose a new password" description="This ends all your sessions and API tokens.">
      <PasswordForm token={token} />
    </Door>
  );
}
