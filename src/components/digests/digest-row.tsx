'use client';

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { RelativeTime } from '@/components/shared/relative-time';
import { saveFile } from '@/components/shared/transfer';
import { useProject } from '@/components/shell/use-project';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { languageName } from '@/domain/languages';
import type { DigestStatus, ListedDigest } from '@/server/digests/list-digests';

const STATUSES: Record<DigestStatus, [label: string, variant: BadgeVariant]> = {
  writing: ['Being written', 'secondary'],
  blocked: ['Blocked', 'destructive'],
  pending_review: ['Pending review', 'warning'],
  approved: ['Approved', 'success'],
  rejected: ['Rejected', 'outline'],
};

export function DigestRow({ digest }: { digest: ListedDigest }): ReactNode {
  const { id: projectId, path } = useProject();
  const { masterId, approvedIn } = digest;
  const { email } = useTRPCClient().digests;
  const [chosen, setChosen] = useState<string | null>(null);
  const language = chosen ?? approvedIn[0];
  const download = useMutation({
    meta: { refresh: false },
    mutationFn: (code: string) => email.query({ projectId, masterId, language: code }),
    onSuccess: ({ fileName, html }) => saveFile(fileName, html),
  });
  const [label, variant] = STATUSES[digest.status];
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2">
      <div className="min-w-48 flex-1 wrap-anywhere">
        <Link href={`${path}/review/${digest.pageId}`} className="font-medium hover:underline">
          {digest.title}
        </Link>
        <p className="text-xs text-muted-foreground">
          From {counted(digest.assets, 'asset')} · {digest.requestedBy}, <RelativeTime date={digest.requestedAt} />
        </p>
        {digest.obstacle && <p className="text-xs text-destructive">{digest.obstacle}</p>}
      </div>
      <Badge variant={variant}>{label}</Badge>
      {language && (
        <>
          <Choice label="Language" value={language} options={approvedIn} nameOf={languageName} onChange={setChosen} />
          <Button variant="outline" disabled={download.isPending} onClick={() => download.mutate(language)}>
            <Download />
            Export for email
          </Button>
        </>
      )}
    </li>
  );
}
