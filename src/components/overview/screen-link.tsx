import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { addressOf } from '@/domain/screens';

/** A link to one of the project's screens, such as `jobs?view=blocked`. */
export function ScreenLink({ to, ...props }: { to: string } & Omit<ComponentProps<typeof Link>, 'href'>): ReactNode {
  return <Link href={addressOf(useProject().path, to)} prefetch={false} {...props} />;
}
