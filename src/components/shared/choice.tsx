import type { ReactNode } from 'react';
import { NativeSelect } from '@/components/ui/native-select';

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | null;
  options: readonly Value[];
  nameOf: (value: Value) => string;
  /** The name of a first option that chooses nothing. */
  all?: string;
  onChange: (value: Value | null) => void;
}

/** A compact select, as for a filter. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  nameOf,
  all,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <NativeSelect
      aria-label={label}
      className="w-auto"
      value={value ?? ''}
      onChange={({ target }) => onChange((target.value || null) as Value | null)}
    >
      {all && <option value="">{all}</option>}
      {options.map((option) => (
        <option key={option} value={option} suppressHydrationWarning>
          {nameOf(option)}
        </option>
      ))}
    </NativeSelect>
  );
}
