import { CheckCheck, ListChecks, Plus, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/components/shared/icon-button';
import { Allowed } from '@/components/shell/allowed';
import { Button } from '@/components/ui/button';
import type { PlanColumn } from '@/server/status/plan-columns';
import { CategoryRow } from './category-row';
import type { PlanAction } from './plan-dialog';
import { SelectionBar } from './selection-bar';
import { WorkInProgress } from './work-in-progress';

interface LevelColumnProps {
  level: number;
  column: PlanColumn;
  openId: number | undefined;
  linkedId: number | null;
  onOpen: (id: number) => void;
  onAction: (action: PlanAction) => void;
}

const ROWS_AT_ONCE = 100;

export function LevelColumn({ level, column, openId, linkedId, onOpen, onAction }: LevelColumnProps): ReactNode {
  const { parent, nodes, work } = column;
  const [ticked, setTicked] = useState<number[]>();
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const selected = nodes.filter(({ id }) => ticked?.includes(id));
  const shown = nodes.filter(({ id }, at) => at < rows || id === openId || id === linkedId);
  const proposed = nodes.filter(({ status }) => status === 'proposed');
  return (
    <section aria-label={`Level ${level}`} className="min-w-0 divide-y overflow-hidden rounded-lg border bg-card">
      <div className="flex h-10 items-center gap-2 bg-muted/50 pr-1.5 pl-3">
        <h2 className="flex-1 truncate font-semibold">
          Level {level} {parent && <span className="font-normal text-muted-foreground">in {parent.name}</span>}
        </h2>
        <Allowed to="content:edit">
          {proposed.length > 1 && !ticked && (
            <Button variant="ghost" size="sm" onClick={() => onAction({ kind: 'approve', level, nodes: proposed })}>
              <CheckCheck />
              Approve {proposed.length}
            </Button>
          )}
          {nodes.length > 1 && (
            <IconButton
              label="Select several"
              aria-pressed={!!ticked}
              className="aria-pressed:bg-accent"
              onClick={() => setTicked(ticked ? undefined : [])}
            >
              <ListChecks />
            </IconButton>
          )}
        </Allowed>
      </div>
      {selected.length > 0 && <SelectionBar level={level} column={column} nodes={selected} onAction={onAction} />}
      {nodes.length > 0 && (
        <ul className="divide-y">
          {shown.map((node) => (
            <CategoryRow
              key={node.id}
              level={level}
              node={node}
              column={column}
              isLinked={node.id === linkedId}
              isTicked={ticked?.includes(node.id)}
              onTick={() =>
                setTicked(ticked!.includes(node.id) ? ticked!.filter((id) => id !== node.id) : [...ticked!, node.id])
              }
              isOpen={node.id === openId}
              onOpen={() => onOpen(node.id)}
              onAction={onAction}
            />
          ))}
        </ul>
      )}
      {shown.length < nodes.length && (
        <Button variant="ghost" className="w-full rounded-none" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
          Show more of {nodes.length.toLocaleString('en')}
        </Button>
      )}
      {work && (
        <div className="p-2">
          <WorkInProgress work={work} what="categories" />
        </div>
      )}
      {!work && nodes.length === 0 && (
        <p className="p-3 text-muted-foreground">
          No categories yet.<Allowed to="content:edit"> Have the model propose some, or add your own.</Allowed>
        </p>
      )}
      <Allowed to="content:edit">
        <div className="flex gap-1 p-1.5">
          <Button
            variant="ghost"
            size="sm"
            disabled={work?.isBlocked === false}
            onClick={() => onAction({ kind: 'propose', parent })}
          >
            <Sparkles />
            {nodes.length > 0 ? 'Propose more' : 'Propose categories'}
          </Button>
          <Button variant="ghost" size="sm" onClick={() => onAction({ kind: 'add', parent })}>
            <Plus />
            Add
          </Button>
        </div>
      </Allowed>
    </section>
  );
}
