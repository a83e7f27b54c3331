import type { ReactNode } from 'react';
import { NativeSelect } from '@/components/ui/native-select';

interface ChoiceProps<Value extends string | number> {
  label: string;
  value: Value | null;
  options: readonly Value[];
  nameOf: (value: Value) => string;
  /** The name of a first option that chooses nothing. */
  all?: string;
  onChange: (value: Value | null) => void;
}

/** A compact select, as for a filter. */
export function Choice<Value extends string | number>({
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
      onChange={({ target }) => onChange(options.find((option) => String(option) === target.value) ?? null)}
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

/** Rows to choose by id. Categories are indented by their level. */
export function optionsOfRows(
  rows: { id: number; name: string; level?: number }[],
): Pick<ChoiceProps<number>, 'options' | 'nameOf'> {
  const names = new Map(rows.map(({ id, name, level = 1 }) => [id, '\u2003'.repeat(level - 1) + name]));
  return { options: [...names.keys()], nameOf: (id) => names.get(id)! };
}
