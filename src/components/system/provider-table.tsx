import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { Section } from '@/components/shared/section';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@/components/ui/table';

type Providers = Outputs['system']['status']['providers'];

const STATES: Record<Providers[0]['state'], [label: string, BadgeVariant]> = {
  ready: ['Ready', 'success'],
  slowed: ['Slowed', 'warning'],
  down: ['Not answering', 'destructive'],
  stopped: ['Stopped', 'destructive'],
};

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
      <Table>
        <TableHeader>
          <TableRow>
            <TableHead>Provider</TableHead>
            <TableHead>State</TableHead>
            <TableHead className="text-right">Calls in flight</TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {providers.map(({ name, model, state, message, callsInFlight }, at) => (
            <TableRow key={at}>
              <TableCell className="py-2 whitespace-normal wrap-anywhere">
                {name} <span className="font-mono text-xs text-muted-foreground">{model}</span>
                {message && <p className="max-w-xl text-xs text-muted-foreground">{message}</p>}
              </TableCell>
              <TableCell>
                <Badge variant={STATES[state][1]}>{STATES[state][0]}</Badge>
              </TableCell>
              <TableCell className="text-right tabular-nums">{callsInFlight}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}
