import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { type Verdict, VERDICT_LABELS } from '@/domain/qa/report';
import { VERDICT_VARIANTS } from './labels';

export function QaBadge({ score, verdict }: { score: number; verdict: Verdict }): ReactNode {
  return (
    <Badge variant={VERDICT_VARIANTS[verdict]} title={VERDICT_LABELS[verdict]}>
      QA {score}
    </Badge>
  );
}
