'use client';

import { useMutation } from '@tanstack/react-query';
import { LogOut, Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { signOut } from '@/components/accounts/session';
import { IconButton } from '@/components/shared/icon-button';

export function AccountControls({ name }: { name: string }): ReactNode {
  const { resolvedTheme, setTheme } = useTheme();
  const here = usePathname();
  const leave = useMutation({ mutationFn: signOut, meta: { refresh: false } });
  return (
    <div className="flex items-center gap-0.5 p-2">
      <Link
        href={here.startsWith('/p/') ? `/account?next=${encodeURIComponent(here)}` : '/account'}
        prefetch={false}
        aria-label={`${name}: your account`}
        className="min-w-0 flex-1 truncate rounded-md px-2 py-1 text-muted-foreground hover:bg-accent hover:text-foreground"
      >
        {name}
      </Link>
      <IconButton
        label="Switch between light and dark"
        onClick={() => setTheme(resolvedTheme === 'dark' ? 'light' : 'dark')}
      >
        <Moon className="dark:hidden" />
        <Sun className="hidden dark:block" />
      </IconButton>
      <IconButton label="Sign out" onClick={() => leave.mutate()}>
        <LogOut />
      </IconButton>
    </div>
  );
}
