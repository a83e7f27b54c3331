import type { ReactNode } from 'react';

export function ModelNotices(): ReactNode {
  return null;
}
