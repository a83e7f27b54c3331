'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { Section } from '@/components/shared/section';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import type { ListedImage } from '@/server/publishing/images/list-images';

/** The articles whose cover an image is. */
export function Covers({ image }: { image: ListedImage }): ReactNode {
  const { images } = useTRPC();
  const projectId = useProject().id;
  const [search, setSearch] = useState('');
  const found = useQuery(images.articles.queryOptions({ projectId, search }, { placeholderData: keepPreviousData }));
  const setCover = useMutation(images.setCover.mutationOptions());
  return (
    <Section title="Cover of">
      <ul className="grid gap-1.5 empty:hidden">
        {image.covers.map(({ masterId, title }) => (
          <li key={masterId} className="flex items-center justify-between gap-2 font-medium">
            {title}
            <Allowed to="content:edit">
              <IconButton
                label={`Remove as the cover of ${title}`}
                onClick={() => setCover.mutate({ projectId, masterId, name: null })}
              >
                <X />
              </IconButton>
            </Allowed>
          </li>
        ))}
      </ul>
      <Allowed to="content:edit">
        <Input
          type="search"
          aria-label="Find an article"
          placeholder="Find an article"
          maxLength={200}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ul className="grid gap-1.5">
          {found.data
            ?.filter(({ cover }) => cover !== image.name)
            .map(({ masterId, title, cover }) => (
              <li key={masterId} className="flex items-center justify-between gap-2 text-muted-foreground">
                {title}
                {cover && ' (has a cover)'}
                <IconButton
                  label={`Use as the cover of ${title}`}
                  onClick={() => setCover.mutate({ projectId, masterId, name: image.name })}
                >
                  <Plus />
                </IconButton>
              </li>
            ))}
        </ul>
      </Allowed>
    </Section>
  );
}
