'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { LanguageLabel } from '@/components/shared/language-label';
import { useProject } from '@/components/shell/use-project';

export function PageLink({ pageId, language, title }: { pageId: number; language: string; title: string }): ReactNode {
  return (
    <p className="flex justify-between gap-4">
      <Link
        href={`${useProject().path}/review/${pageId}`}
        prefetch={false}
        className="truncate font-medium hover:underline"
      >
        <bdi lang={language}>{title}</bdi>
      </Link>
      <LanguageLabel code={language} />
    </p>
  );
}
