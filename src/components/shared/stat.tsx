import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';

export function Stat({ label, value, hint }: { label: string; value: ReactNode; hint?: ReactNode }): ReactNode {
  return (
    <Card className="gap-0.5 px-4 py-3">
      <div className="text-muted-foreground">{label}</div>
      <div className="text-xl font-semibold tracking-tight tabular-nums">
        {typeof value === 'number' ? value.toLocaleString('en') : value}
      </div>
      {hint && <div className="text-xs text-muted-foreground">{hint}</div>}
    </Card>
  );
}

export function StatRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 max-lg:*:last:odd:col-span-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {children}
    </div>
  );
}
