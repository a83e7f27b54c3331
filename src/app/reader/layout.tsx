import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = {
  title: 'Reader',
  manifest: '/reader/manifest.webmanifest',
  appleWebApp: { title: 'Forge' },
};

export const viewport: Viewport = { viewportFit: 'cover' };

export default function ReaderLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
