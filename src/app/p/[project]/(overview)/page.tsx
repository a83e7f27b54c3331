import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';

export default function OverviewPage(): ReactNode {
  return <PageHeader title="Overview" />;
}
