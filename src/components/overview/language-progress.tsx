import type { ReactNode } from 'react';
import { LanguageLabel } from '@/components/shared/language-label';
import { Section } from '@/components/shared/section';
import { Progress } from '@/components/ui/progress';
import type { Overview } from '@/server/status/overview';

export function LanguageProgress({ overview: { articles, languages } }: { overview: Overview }): ReactNode {
  if (articles === 0) return null;
  return (
    <Section title="Approved pages by language">
      <ul className="grid grid-cols-2 gap-x-5 gap-y-3 rounded-lg border bg-card p-4 sm:grid-cols-4">
        {languages.map(({ language, approved, skipped }) => (
          <li key={language} className="grid gap-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-2">
              <LanguageLabel code={language} />
              <span className="text-xs text-muted-foreground tabular-nums">
                {approved}/{articles - skipped}
              </span>
            </p>
            <Progress
              aria-label={`Approved pages in ${language}`}
              className="h-1"
              value={(100 * approved) / (articles - skipped)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
