'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { NumberField, numberOf } from '@/components/shared/number-field';
import { Section } from '@/components/shared/section';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Progress } from '@/components/ui/progress';
import { type Budget, type BudgetUnit, describeAmount } from '@/domain/models/money';
import type { SpendingReport } from '@/server/status/spending-report';

const LIMITS: { name: keyof Budget; label: string; unit: BudgetUnit }[] = [
  { name: 'dailyDollars', label: 'Dollars a day', unit: 'Dollars' },
  { name: 'monthlyDollars', label: 'Dollars a month', unit: 'Dollars' },
  { name: 'dailyTokens', label: 'Unpriced tokens a day', unit: 'Tokens' },
  { name: 'monthlyTokens', label: 'Unpriced tokens a month', unit: 'Tokens' },
];

export function Budgets({ budget, used, timeZone }: SpendingReport): ReactNode {
  const mayEdit = useAllowed('budget:edit');
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Section
      title="Budgets"
      description={`Hard limits: work waits when one is reached. Days and months turn at midnight, ${timeZone}.`}
      actions={
        mayEdit && (
          <Button variant="outline" size="sm" onClick={() => setIsEditing(true)}>
            Change budgets
          </Button>
        )
      }
    >
      <Card className="grid gap-x-8 gap-y-4 px-4 sm:grid-cols-2">
        {LIMITS.map(({ name, label, unit }) => {
          const percent = budget[name] > 0 ? (100 * used[name]) / budget[name] : 100;
          return (
            <div key={name} className="grid gap-1.5">
              <div className="flex flex-wrap justify-between gap-x-3">
                {label}
                <span className="text-muted-foreground tabular-nums">
                  {describeAmount(used[name], unit)} of {describeAmount(budget[name], unit)}
                </span>
              </div>
              <Progress aria-label={label} value={percent} className={cn(percent >= 80 && 'text-warning')} />
            </div>
          );
        })}
      </Card>
      {isEditing && <BudgetDialog budget={budget} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

function BudgetDialog({ budget, onClose }: { budget: Budget; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(
    useTRPC().spending.saveBudget.mutationOptions({ onSuccess: onClose, meta: { toast: false } }),
  );
  return (
    <ConfirmDialog
      title="Change budgets"
      description="Dollars limit the models that have a price, and tokens limit the others."
      confirmLabel="Save budgets"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save.mutate({ projectId, ...Object.fromEntries(LIMITS.map(({ name }) => [name, numberOf(fields, name)])) })
      }
    >
      <div className="grid grid-cols-2 gap-3">
        {LIMITS.map(({ name, label, unit }) => (
          <NumberField
            key={name}
            name={name}
            label={label}
            value={budget[name]}
            step={unit === 'Dollars' ? 'any' : 1}
            required
          />
        ))}
      </div>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
