import type { ReactNode } from 'react';
import { SiteSettingsScreen } from '@/components/site-settings/site-settings-screen';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Site' };

export default async function SiteSettingsPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  return (
    <Prefetched queries={[trpc.site.settings.queryOptions({ projectId })]}>
      <SiteSettingsScreen />
    </Prefetched>
  );
}
