import { createLoader } from 'nuqs/server';
import type { ReactNode } from 'react';
import { ImagesScreen } from '@/components/images/images-screen';
import { LISTING, toListing } from '@/components/shared/listing-address';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata = { title: 'Images' };

export default async function ImagesPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const listing = toListing(await createLoader(LISTING)(props.searchParams));
  return (
    <Prefetched
      queries={[
        trpc.images.list.queryOptions({ projectId, ...listing }),
        trpc.images.services.queryOptions({ projectId }),
      ]}
    >
      <ImagesScreen />
    </Prefetched>
  );
}
