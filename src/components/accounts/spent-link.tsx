import Link from 'next/link';
import type { ReactNode } from 'react';
import { Door } from '@/components/shell/door';

export function SpentLink(): ReactNode {
  return (
    <Door
      title="This link no longer works"
      description="It is used, replaced or expired. Ask an administrator for a new one."
    >
      <Link href="/sign-in" prefetch={false} className="link">
        Sign in
      </Link>
    </Door>
  );
}
