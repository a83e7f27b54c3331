'use client';

import { CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';

export interface Change {
  summary: string;
  rewordings: Outputs['glossary']['save'];
}

const MOST_LINKS = 12;

/** Where the blocks that hold a term are redone. */
export function redoAddress(projectPath: string, { term, languages }: Change['rewordings'][number]): string {
  return `${projectPath}/changes?term=${encodeURIComponent(term)}&languages=${languages.join(',')}`;
}

export function ChangeNotice({ change: { summary, rewordings } }: { change: Change }): ReactNode {
  const { path } = useProject();
  return (
    <Alert variant="success">
      <CircleCheck />
      <AlertTitle>{summary}</AlertTitle>
      {rewordings.length > 0 && (
        <AlertDescription className="flex flex-wrap gap-x-3">
          Texts that are already translated keep their wording until you redo them.
          {rewordings.slice(0, MOST_LINKS).map((rewording) => (
            <Link key={rewording.term} className="link" href={redoAddress(path, rewording)}>
              Redo the blocks with “{rewording.term}”
            </Link>
          ))}
          {rewordings.length > MOST_LINKS && <span>The other terms have the same link in their rows.</span>}
        </AlertDescription>
      )}
    </Alert>
  );
}
