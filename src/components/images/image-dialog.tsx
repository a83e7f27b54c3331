'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { IconButton } from '@/components/shared/icon-button';
import { LanguageLabel } from '@/components/shared/language-label';
import { Panel } from '@/components/shared/panel';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { ListedImage } from '@/server/publishing/images/list-images';
import { Thumbnail } from './thumbnail';

function Covers({ image }: { image: ListedImage }): ReactNode {
  const { images } = useTRPC();
  const projectId = useProject().id;
  const [search, setSearch] = useState('');
  const found = useQuery(images.articles.queryOptions({ projectId, search }, { placeholderData: keepPreviousData }));
  const setCover = useMutation(images.setCover.mutationOptions());
  return (
    <Section title="Cover of">
      <ul className="empty:hidden">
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
        <ul>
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

export function ImageDialog({ image, onClose }: { image: ListedImage; onClose: () => void }): ReactNode {
  const { images } = useTRPC();
  const { id: projectId, languages } = useProject();
  const { name, width, height, credit, alts } = image;
  const describe = useMutation(
    images.describe.mutationOptions({ onSuccess: () => toast.success('The alt text is saved.') }),
  );
  const remove = useMutation(images.remove.mutationOptions({ onSuccess: onClose }));
  const submit = withFields((fields) => {
    const changed = languages
      .map(({ code }) => [code, textOf(fields, code)] as const)
      .filter(([code, text]) => text !== (alts[code] ?? ''));
    describe.mutate({ projectId, name, alts: Object.fromEntries(changed) });
  });
  return (
    <Panel
      title={name}
      description={
        <>
          {width > 0 && `${width} × ${height}. `}
          {credit ? `By ${credit.author} on ${credit.service}.` : `In a text, write ![alt text](ASSET_${name}).`}
        </>
      }
      onClose={onClose}
    >
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="grid gap-4">
          <Thumbnail name={name} hotlink={image.hotlink} className="object-contain" />
          <Covers image={image} />
        </div>
        <form onSubmit={submit}>
          <Section title="Alt text" description="A language without one uses the page’s title.">
            <div className="-m-1 grid max-h-96 gap-3 overflow-y-auto p-1">
              <Editable to="content:edit">
                {languages.map(({ code, direction }) => (
                  <Field key={code} label={<LanguageLabel code={code} />}>
                    <Input name={code} lang={code} dir={direction} maxLength={500} defaultValue={alts[code]} />
                  </Field>
                ))}
              </Editable>
            </div>
            <Allowed to="content:edit">
              <div className="flex justify-between gap-2">
                <Button type="submit" disabled={describe.isPending}>
                  Save alt text
                </Button>
                <Button type="button" variant="ghost" onClick={() => remove.mutate({ projectId, name })}>
                  Delete the image
                </Button>
              </div>
            </Allowed>
          </Section>
        </form>
      </div>
    </Panel>
  );
}
