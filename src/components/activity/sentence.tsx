import type { ReactNode } from 'react';
import { ScreenLink } from '@/components/shell/screen-link';
import { mayOpen } from '@/components/shell/screens';
import { useProject } from '@/components/shell/use-project';
import { cn } from '@/components/ui/cn';
import type { Activity } from '@/server/status/activity';

export function Sentence({ line, className }: { line: Activity; className?: string }): ReactNode {
  const { who, did, language, screen } = line;
  const project = useProject();
  return (
    <p className={cn('min-w-0 text-muted-foreground', className)}>
      <bdi className="font-medium text-foreground">{who ?? 'Forge'}</bdi>{' '}
      {screen === null || !mayOpen(project, screen) ? (
        did
      ) : (
        <ScreenLink
          to={screen}
          className="underline decoration-border underline-offset-2 hover:text-foreground hover:decoration-current"
        >
          {did}
        </ScreenLink>
      )}
      {language && <span className="font-mono text-xs"> {language}</span>}
    </p>
  );
}
