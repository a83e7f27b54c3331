import type { ReactNode } from 'react';
import { Input } from '@/components/ui/input';
import { Field } from './field';

/** Text to copy, such as a link or a token. */
export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input readOnly className="font-mono" value={value} onFocus={({ target }) => target.select()} />
    </Field>
  );
}
