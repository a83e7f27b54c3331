'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Image } from 'lucide-react';
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { LISTING } from '@/components/shared/listing-address';
import { PageHeader } from '@/components/shared/page-header';
import { SearchedList, useListing } from '@/components/shared/searched-list';
import { Allowed, useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { counted } from '@/domain/format';
import { ImageDialog } from './image-dialog';
import { StockPhotos } from './stock-photos';
import { ImageGrid, Thumbnail } from './thumbnail';
import { UploadButton } from './upload-button';

const IMAGES_TAB = parseAsStringLiteral(['library', 'pexels', 'unsplash']).withDefault('library');

export function ImagesScreen(): ReactNode {
  const { languages } = useProject();
  const [{ image, ...address }, setAddress] = useQueryStates({
    tab: IMAGES_TAB,
    image: parseAsString,
    ...LISTING,
  });
  const tab = useAllowed('content:edit') ? address.tab : 'library';
  const query = useQuery(useTRPC().images.list.queryOptions(useListing(), { placeholderData: keepPreviousData }));
  const opened = query.data?.find(({ name }) => name === image);
  const show = (name: string | null): void => void setAddress({ tab: null, q: null, page: null, image: name });
  const empty = (
    <EmptyState
      icon={Image}
      title="No image yet"
      description="Upload your own, or pick a stock photo. A content folder’s images arrive with it."
    />
  );
  return (
    <>
      <PageHeader
        title="Images"
        description="An article’s cover shows on its page, in lists and where it is shared. An article without one simply has none."
      >
        <Allowed to="content:edit">
          <UploadButton label="Upload images" multiple onUploaded={() => show(null)} />
        </Allowed>
      </PageHeader>
      <Tabs value={tab} onValueChange={(value) => void setAddress({ tab: IMAGES_TAB.parse(value) })}>
        <TabsList>
          <TabsTrigger value="library">Library</TabsTrigger>
          <Allowed to="content:edit">
            <TabsTrigger value="pexels">Pexels</TabsTrigger>
            <TabsTrigger value="unsplash">Unsplash</TabsTrigger>
          </Allowed>
        </TabsList>
        <TabsContent value={tab}>
          {tab !== 'library' ? (
            <StockPhotos key={tab} service={tab} onPicked={show} />
          ) : (
            <SearchedList query={query} empty={empty}>
              {(images) => (
                <ImageGrid label="Images">
                  {images.map(({ name, hotlink, alts, covers }) => (
                    <li key={name}>
                      <button
                        type="button"
                        className="grid w-full cursor-pointer gap-1 text-left"
                        onClick={() => void setAddress({ image: name })}
                      >
                        <Thumbnail name={name} hotlink={hotlink} />
                        <span className="truncate font-medium">{name}</span>
                        <span className="text-xs text-muted-foreground">
                          {counted(covers.length, 'cover')} · alt text in{' '}
                          {languages.filter(({ code }) => alts[code]).length} of {languages.length}
                        </span>
                      </button>
                    </li>
                  ))}
                </ImageGrid>
              )}
            </SearchedList>
          )}
        </TabsContent>
      </Tabs>
      {opened && <ImageDialog image={opened} onClose={() => void setAddress({ image: null })} />}
    </>
  );
}
