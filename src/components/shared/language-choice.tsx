'use client';

import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { languageName } from '@/domain/languages';
import { Choice } from './choice';

interface LanguageChoiceProps {
  value: string | null;
  withoutSource?: boolean;
  onChange: (code: string | null) => void;
}

/** A filter by one of the project's languages. */
export function LanguageChoice({ withoutSource, ...props }: LanguageChoiceProps): ReactNode {
  const codes = useProject()
    .languages.filter(({ isSource }) => !(withoutSource && isSource))
    .map(({ code }) => code);
  return <Choice label="Language" all="All languages" options={codes} nameOf={languageName} {...props} />;
}
