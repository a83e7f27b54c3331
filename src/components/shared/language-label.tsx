import type { ReactNode } from 'react';
import { languageName } from '@/domain/languages';

export function LanguageLabel({ code }: { code: string }): ReactNode {
  // Node and the browser may name a language differently.
  return (
    <span className="whitespace-nowrap" suppressHydrationWarning>
      {languageName(code)} <span className="font-mono text-xs text-muted-foreground">{code}</span>
    </span>
  );
}
