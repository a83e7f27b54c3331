import Link from 'next/link';
import type { ReactNode } from 'react';
import { Door } from '@/components/shell/door';

export default function NotFound(): ReactNode {
  return (
    <Door title="Nothing is here" description="The address is mistyped, or what it led to is gone.">
      <Link href="/" prefetch={false} className="link">
        Go to the overview
      </Link>
    </Door>
  );
}
