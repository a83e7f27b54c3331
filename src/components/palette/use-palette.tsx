'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { nameOfKey } from '@/components/shared/use-shortcuts';
import type { CurrentProject } from '@/components/shell/use-project';
import { Palette } from './palette';

/** The palette, and what opens it besides Ctrl-K or ⌘-K. */
export function usePalette(project: CurrentProject): { open: () => void; dialog: ReactNode } {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Choosing from the browser's own suggestions sends a keydown with no key.
      if (!event.key || nameOfKey(event) !== 'Mod+k') return;
      event.preventDefault();
      // Leaving from another dialog would lose what is typed there.
      setOpen(!document.querySelector('[role=dialog]'));
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  return { open: () => setOpen(true), dialog: isOpen && <Palette project={project} onClose={() => setOpen(false)} /> };
}
