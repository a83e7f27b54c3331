'use client';

import { useTheme } from 'next-themes';
import type { CSSProperties, ReactNode } from 'react';
import { Toaster as Sonner } from 'sonner';

const COLOURS = {
  '--normal-bg': 'var(--popover)',
  '--normal-text': 'var(--foreground)',
  '--normal-border': 'var(--border)',
  fontFamily: 'inherit',
};

export function Toaster(): ReactNode {
  const { resolvedTheme } = useTheme();
  return (
    <Sonner
      theme={resolvedTheme === 'dark' ? 'dark' : 'light'}
      style={COLOURS as CSSProperties}
      duration={6000}
      closeButton
    />
  );
}
