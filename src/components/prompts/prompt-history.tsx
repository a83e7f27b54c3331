import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { PlainTable } from '@/components/shared/plain-table';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';

interface PromptHistoryProps {
  versions: Outputs['writing']['versions'];
  /** Left out while opening a version would replace unsaved typing. */
  onOpen?: (body: string) => void;
}

export function PromptHistory({ versions, onOpen }: PromptHistoryProps): ReactNode {
  return (
    <Section title="History" description="A page’s record names the hash of the prompt that wrote it.">
      <PlainTable label="Prompt versions" columns={['Version', 'Saved', 'Prompt hash', '']}>
        {versions.map(({ version, body, isDefault, promptHash, saved }, at) => (
          <TableRow key={version}>
            <TableCell>
              {version} {isDefault && <Badge variant="secondary">Default</Badge>}
            </TableCell>
            <TableCell className="text-muted-foreground">
              {saved ? (
                <>
                  {saved.by}, <RelativeTime date={saved.at} />
                </>
              ) : (
                'Built in'
              )}
            </TableCell>
            <TableCell className="font-mono text-xs" title={promptHash}>
              {promptHash.slice(0, 12)}
            </TableCell>
            <TableCell className="text-right">
              {at === 0 ? (
                <Badge variant="success">In use</Badge>
              ) : (
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={`Open version ${version} in the editor`}
                  disabled={!onOpen}
                  onClick={() => onOpen?.(body)}
                >
                  Open
                </Button>
              )}
            </TableCell>
          </TableRow>
        ))}
      </PlainTable>
    </Section>
  );
}
