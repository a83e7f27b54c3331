'use client';

import type { ReactNode } from 'react';
import { Door } from '@/components/shell/door';
import { Button } from '@/components/ui/button';

export default function ErrorPage(): ReactNode {
  return (
    <Door
      title="This screen could not be shown"
      description="Check that Forge and its database are running; Forge’s log has the cause."
    >
      <Button onClick={() => location.reload()}>Try again</Button>
    </Door>
  );
}
