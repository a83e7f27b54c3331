'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { NumberField, numberOf } from '@/components/shared/number-field';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';

export type PricedModel = Outputs['providers']['prices'][number];

export function PriceDialog({ model, price, onClose }: PricedModel & { onClose: () => void }): ReactNode {
  const save = useMutation(
    useTRPC().providers.savePrice.mutationOptions({ onSuccess: onClose, meta: { toast: false } }),
  );

  function submit(fields: FormData): void {
    save.mutate({
      model: model || textOf(fields, 'model'),
      price: {
        input: numberOf(fields, 'input')!,
        cachedInput: numberOf(fields, 'cached'),
        output: numberOf(fields, 'output')!,
      },
    });
  }

  return (
    <ConfirmDialog
      title={model ? `Price of ${model}` : 'Add a price'}
      description="In US dollars per million tokens. Calls already made keep their cost."
      confirmLabel="Save price"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={submit}
    >
      {!model && (
        <Field label="Model">
          <Input name="model" placeholder="provider:model" required className="font-mono" />
        </Field>
      )}
      <div className="grid grid-cols-3 gap-2">
        <NumberField label="Input" name="input" value={price?.input} step="any" required />
        <NumberField label="Cached input" name="cached" value={price?.cachedInput} step="any" placeholder="As input" />
        <NumberField label="Output" name="output" value={price?.output} step="any" required />
      </div>
      {price && (
        <Button
          type="button"
          variant="link"
          className="justify-self-start px-0"
          onClick={() => save.mutate({ model, price: null })}
        >
          Forget this price
        </Button>
      )}
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
