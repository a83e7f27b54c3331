import type { ReactNode } from 'react';
import { Input } from '@/components/ui/input';

interface DayFilterProps {
  label: string;
  value: string | null;
  onChange: (day: string | null) => void;
}

export function DayFilter({ label, value, onChange }: DayFilterProps): ReactNode {
  return (
    <label className="flex items-center gap-2 whitespace-nowrap text-muted-foreground">
      {label}
      <Input
        type="date"
        max="9999-12-31"
        className="w-auto text-foreground"
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
      />
    </label>
  );
}
