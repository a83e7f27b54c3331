import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SetUpForm } from '@/components/accounts/set-up-form';
import { Door } from '@/components/shell/door';
import { isSetupToken } from '@/server/accounts/setup-link';
import { type PageProps, requestContext } from '@/trpc/server';

export const metadata = { title: 'Set up' };

export default async function SetUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { runtime } = await requestContext();
  const { token } = await searchParams;
  if (typeof token !== 'string' || !(await isSetupToken(runtime.db, token))) redirect('/sign-in');
  return (
    <Door title="Create the first administrator" description="This link works once.">
      <SetUpForm token={token} />
    </Door>
  );
}
