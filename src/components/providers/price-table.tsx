'use client';

import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';
import { PriceDialog, type PricedModel } from './price-dialog';

const RATES = ['Input', 'Cached input', 'Output'];
const RATE = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', maximumFractionDigits: 6 });

export function PriceTable(): ReactNode {
  const prices = useQuery(useTRPC().providers.prices.queryOptions());
  const [edited, setEdited] = useState<PricedModel>();
  if (prices.data?.length === 0) return null;
  return (
    <Section
      title="Prices"
      description="US dollars per million tokens, from your provider’s price list. Forge assumes none: a model without a price is estimated and budgeted in tokens."
      actions={
        <Button variant="outline" size="sm" onClick={() => setEdited({ model: '', price: null })}>
          <Plus />
          Add a price
        </Button>
      }
    >
      <QueryBoundary query={prices}>
        {(rows) => (
          <PlainTable columns={['Model', ...RATES, '']} figures={RATES}>
            {rows.map(({ model, price }) => (
              <TableRow key={model}>
                <TableCell className="font-mono text-xs">{model}</TableCell>
                {price ? (
                  [price.input, price.cachedInput ?? price.input, price.output].map((rate, at) => (
                    <TableCell key={at} className="text-right tabular-nums">
                      {RATE.format(rate)}
                    </TableCell>
                  ))
                ) : (
                  <TableCell colSpan={3} className="text-right">
                    <Badge variant="warning">Price unknown</Badge>
                  </TableCell>
                )}
                <TableCell className="w-0">
                  <IconButton label={`Set the price of ${model}`} onClick={() => setEdited({ model, price })}>
                    <Pencil />
                  </IconButton>
                </TableCell>
              </TableRow>
            ))}
          </PlainTable>
        )}
      </QueryBoundary>
      {edited && <PriceDialog {...edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}
