import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { ProviderState } from '@/components/providers/provider-state';
import { PlainTable } from '@/components/shared/plain-table';
import { Section } from '@/components/shared/section';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';

type Providers = Outputs['system']['status']['providers'];

export function ProviderTable({ providers }: { providers: Providers }): ReactNode {
  const manage = (
    <Button asChild size="sm" variant="outline">
      <Link href="/providers?next=/system" prefetch={false}>
        Manage providers
      </Link>
    </Button>
  );
  if (providers.length === 0) {
    return (
      <Section title="Providers" description="None is connected, so only the demo model writes." actions={manage} />
    );
  }
  return (
    <Section title="Providers" actions={manage}>
      <PlainTable columns={['Provider', 'State', 'Calls in flight']} figures={['Calls in flight']}>
        {providers.map(({ name, model, state, message, callsInFlight }, at) => (
          <TableRow key={at}>
            <TableCell className="py-2 whitespace-normal wrap-anywhere">
              {name} <span className="font-mono text-xs text-muted-foreground">{model}</span>
              {message && <p className="max-w-xl text-xs text-muted-foreground">{message}</p>}
            </TableCell>
            <TableCell>
              <ProviderState state={state} />
            </TableCell>
            <TableCell className="text-right tabular-nums">{callsInFlight}</TableCell>
          </TableRow>
        ))}
      </PlainTable>
    </Section>
  );
}
