import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SignInForm } from '@/components/accounts/sign-in-form';
import { Door } from '@/components/shell/door';
import { localPath } from '@/domain/local-path';
import { hasAccounts } from '@/server/accounts/setup-link';
import { type PageProps, requestContext } from '@/trpc/server';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { runtime, actor } = await requestContext();
  const next = localPath((await searchParams).next);
  if (actor) redirect(next);
  if (!(await hasAccounts(runtime.db))) {
    return (
      <Door
        title="Forge has no account yet"
        description="Open the one-time link that Forge printed in the terminal when it last started. Starting it again prints a new one."
      />
    );
  }
  return (
    <Door title="Sign in">
      <SignInForm next={next} />
    </Door>
  );
}
