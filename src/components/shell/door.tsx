import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';
import { Logo } from './logo';

/** The frame of screens that need no sign-in. */
export function Door({
  title,
  description,
  children,
}: {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="mx-auto flex max-w-sm flex-col gap-5 px-4 pt-[16vh] pb-8">
      <p className="flex items-center gap-2 font-semibold">
        <Logo />
        Forge
      </p>
      <PageHeader title={title} description={description} />
      {children}
    </main>
  );
}
