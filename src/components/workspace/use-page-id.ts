'use client';

import { usePathname } from 'next/navigation';
import { createContext, useState } from 'react';

/** Puts another page on screen at once. The caller changes the address. */
export const ShowPageContext = createContext<(pageId: number) => void>(() => {});

/**
 * The page on screen. It follows the path, since moving on within the workspace leaves the route's parameters as they
 * are, and may run ahead of it: the router renders a new address at low priority, which doubles the wait.
 */
export function usePageId(): [number, (pageId: number) => void] {
  const inPath = Number(usePathname().split('/')[4]);
  const [shown, show] = useState({ inPath, pageId: inPath });
  if (!Object.is(shown.inPath, inPath)) show({ inPath, pageId: inPath });
  return [shown.pageId, (pageId) => show((last) => ({ ...last, pageId }))];
}
