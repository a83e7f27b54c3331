import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { PlanColumn, PlanNode } from '@/server/status/plan-columns';
import type { PlanAction } from './plan-dialog';

interface SelectionBarProps {
  level: number;
  column: PlanColumn;
  nodes: PlanNode[];
  onAction: (action: PlanAction) => void;
}

/** What can be done with the ticked categories of a column. */
export function SelectionBar({ level, column: { parent, work }, nodes, onAction }: SelectionBarProps): ReactNode {
  const closed = nodes.filter(({ status }) => status !== 'approved');
  const open = nodes.filter(({ status }) => status !== 'rejected');
  const button = (label: string, action: PlanAction): ReactNode => (
    <Button size="sm" variant="outline" onClick={() => onAction(action)}>
      {label}
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-1 bg-primary/5 p-1.5">
      {closed.length > 0 && button(`Approve ${closed.length}`, { kind: 'approve', level, nodes: closed })}
      {open.length > 0 && button(`Reject ${open.length}`, { kind: 'reject', nodes: open })}
      {parent && button(`Move ${nodes.length}`, { kind: 'move', level, nodes, parentId: parent.id })}
      {work?.isBlocked !== false &&
        button(`More like ${nodes.length === 1 ? 'this' : 'these'}`, { kind: 'propose', parent, like: nodes })}
    </div>
  );
}
