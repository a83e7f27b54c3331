import { CheckCheck, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { PlanColumn } from '@/server/status/plan-columns';
import { CategoryRow } from './category-row';
import type { PlanAction } from './plan-dialog';
import { WorkInProgress } from './planning-work';

interface LevelColumnProps {
  level: number;
  column: PlanColumn;
  openId: number | undefined;
  onOpen: (id: number) => void;
  onAction: (action: PlanAction) => void;
}

export function LevelColumn({
  level,
  column: { parent, nodes, work },
  openId,
  onOpen,
  onAction,
}: LevelColumnProps): ReactNode {
  const proposed = nodes.filter(({ status }) => status === 'proposed');
  return (
    <section aria-label={`Level ${level}`} className="min-w-0 divide-y overflow-hidden rounded-lg border bg-card">
      <div className="flex h-10 items-center gap-2 bg-muted/50 pr-1.5 pl-3">
        <h2 className="flex-1 truncate font-semibold">
          Level {level} {parent && <span className="font-normal text-muted-foreground">in {parent.name}</span>}
        </h2>
        {proposed.length > 1 && (
          <Button variant="ghost" size="sm" onClick={() => onAction({ kind: 'approve', level, nodes: proposed })}>
            <CheckCheck />
            Approve {proposed.length}
          </Button>
        )}
      </div>
      {nodes.length > 0 && (
        <ul className="divide-y">
          {nodes.map((node) => (
            <CategoryRow
              key={node.id}
              level={level}
              node={node}
              isOpen={node.id === openId}
              onOpen={() => onOpen(node.id)}
              onAction={onAction}
            />
          ))}
        </ul>
      )}
      {work && (
        <div className="p-2">
          <WorkInProgress work={work} what="categories" />
        </div>
      )}
      {!work && nodes.length === 0 && (
        <p className="p-3 text-muted-foreground">No categories yet. Have the model propose some, or add your own.</p>
      )}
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
    </section>
  );
}
