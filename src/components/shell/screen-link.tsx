import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { addressOf } from './screens';
import { useProject } from './use-project';

/** A link to a screen, such as `jobs?view=blocked`. */
export function ScreenLink({ to, ...props }: { to: string } & Omit<ComponentProps<typeof Link>, 'href'>): ReactNode {
  return <Link href={addressOf(to, useProject().path, usePathname())} prefetch={false} {...props} />;
}
