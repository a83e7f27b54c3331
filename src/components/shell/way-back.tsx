'use client';

import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';
import { localPath } from '@/domain/local-path';

/** The address from which the person came to a screen outside any project; see `addressOf`. */
function useWayBack(): string {
  return localPath(useSearchParams().get('next'));
}

/** The short name of the project that the way back leads to. */
export function useProjectCameFrom(): string | undefined {
  return useWayBack().split(/[/?]/)[2];
}

export function BackButton({
  children = 'Back',
  variant = 'outline',
}: Pick<ButtonProps, 'children' | 'variant'>): ReactNode {
  return (
    <Button asChild variant={variant}>
      <Link href={useWayBack()} prefetch={false}>
        {children}
      </Link>
    </Button>
  );
}
