import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { addressOf, SCREENS } from '@/components/shell/screens';
import { type CurrentProject, useProject } from '@/components/shell/use-project';

export function mayOpen({ permissions }: CurrentProject, screen: string): boolean {
  const [, , , permission = 'project:read'] =
    Object.values(SCREENS)
      .flat()
      .find(([, path]) => path === screen.split('?')[0]) ?? [];
  return permissions.includes(permission);
}

/** A link to a screen, such as `jobs?view=blocked`. */
export function ScreenLink({ to, ...props }: { to: string } & Omit<ComponentProps<typeof Link>, 'href'>): ReactNode {
  return <Link href={addressOf(to, useProject().path, usePathname())} prefetch={false} {...props} />;
}
