import type { ComponentProps, ReactNode } from 'react';
import { Input } from '@/components/ui/input';
import { Field } from './field';
import { textOf } from './form-fields';

type NumberFieldProps = Omit<ComponentProps<'input'>, 'value'> & {
  label: string;
  hint?: string;
  value?: number | null;
};

export function NumberField({ label, hint, value, ...props }: NumberFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input type="number" min={0} defaultValue={value ?? ''} className="tabular-nums" {...props} />
    </Field>
  );
}

/** Null where the field was left empty. */
export function numberOf(fields: FormData, name: string): number | null {
  const text = textOf(fields, name);
  return text === '' ? null : Number(text);
}
