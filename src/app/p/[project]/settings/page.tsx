import type { ReactNode } from 'react';
import { GeneralSettings } from '@/components/general-settings/general-settings';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'General settings' };

export default async function SettingsPage(props: ProjectPageProps): Promise<ReactNode> {
  await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.projects.hasRealModel.queryOptions()]}>
      <GeneralSettings />
    </Prefetched>
  );
}
