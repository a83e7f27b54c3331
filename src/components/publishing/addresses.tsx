'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { PlainTable } from '@/components/shared/plain-table';
import { SearchedList, useListing } from '@/components/shared/searched-list';
import { useLanguage } from '@/components/shared/use-language';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { articleAddress, categoryAddress } from '@/domain/site/paths';
import type { PageAddress } from '@/server/publishing/addresses/list-addresses';
import { SiteLink } from './release-changes';
import { SiteAction } from './site-action';

function ChangeAddress({ slug, save }: { slug: string; save: (slug: string) => Promise<unknown> }): ReactNode {
  return (
    <SiteAction
      label="Change address"
      description="Each address that it has had will redirect to the new one."
      run={(fields) => save(textOf(fields, 'slug'))}
    >
      <Field label="Slug">
        <Input name="slug" required defaultValue={slug} />
      </Field>
    </SiteAction>
  );
}

function Redirects({ slugs }: { slugs: string[] }): ReactNode {
  return (
    slugs.length > 0 && (
      <span className="ml-2 text-xs text-muted-foreground" title={slugs.join('\n')}>
        {counted(slugs.length, 'redirect')}
      </span>
    )
  );
}

function State({ page }: { page: PageAddress }): ReactNode {
  if (page.isWithdrawn)
    return <Badge variant="secondary">{page.slug ? 'Leaves with the next release' : 'Withdrawn'}</Badge>;
  if (page.heldFor)
    return (
      <Badge variant="warning" title={page.heldFor}>
        Held back
      </Badge>
    );
  return page.slug ? <Badge variant="success">Live</Badge> : <Badge variant="outline">Waiting</Badge>;
}

export function PageAddresses({ previewUrl }: { previewUrl: string }): ReactNode {
  const { publishing } = useTRPC();
  const listing = useListing();
  const { projectId } = listing;
  const [language, languageControl] = useLanguage();
  const query = useQuery(
    publishing.pages.queryOptions({ ...listing, language }, { placeholderData: keepPreviousData }),
  );
  const { movePage, withdraw, restore } = useTRPCClient().publishing;
  return (
    <SearchedList
      query={query}
      tools={languageControl}
      empty={<EmptyState title="No page is approved in this language yet" />}
    >
      {(pages) => (
        <PlainTable label="Pages" columns={['Title', 'State', 'Address', '']}>
          {pages.map((page) => (
            <TableRow key={page.pageId}>
              <TableCell className="min-w-48">
                <bdi>{page.title}</bdi>
              </TableCell>
              <TableCell>
                <State page={page} />
              </TableCell>
              <TableCell className="min-w-48">
                {page.slug && <SiteLink siteUrl={previewUrl} address={articleAddress({ language, slug: page.slug })} />}
                <Redirects slugs={page.formerSlugs} />
              </TableCell>
              <TableCell className="text-right whitespace-nowrap">
                <ChangeAddress
                  slug={page.chosenSlug ?? page.slug ?? ''}
                  save={(slug) => movePage.mutate({ projectId, pageId: page.pageId, slug })}
                />
                <SiteAction
                  label={page.isWithdrawn ? 'Restore' : 'Withdraw'}
                  description={`“${page.title}” ${page.isWithdrawn ? 'returns to its address' : 'leaves the site'}, and links, lists, feeds and sitemaps follow.${page.isWithdrawn ? ' If its source has changed meanwhile, the model brings its translations up to date first.' : ''}`}
                  run={(fields) =>
                    (page.isWithdrawn ? restore : withdraw).mutate({
                      projectId,
                      masterId: page.masterId,
                      language: fields.has('all') ? undefined : language,
                    })
                  }
                >
                  <Field inline label="In every language">
                    <Checkbox name="all" defaultChecked />
                  </Field>
                </SiteAction>
              </TableCell>
            </TableRow>
          ))}
        </PlainTable>
      )}
    </SearchedList>
  );
}

export function CategoryAddresses({ previewUrl }: { previewUrl: string }): ReactNode {
  const { publishing } = useTRPC();
  const listing = useListing();
  const [language, languageControl] = useLanguage();
  const query = useQuery(
    publishing.categories.queryOptions({ ...listing, language }, { placeholderData: keepPreviousData }),
  );
  const { moveCategory } = useTRPCClient().publishing;
  const empty = (
    <EmptyState title="No category is live in this language" description="A category goes live with its first page." />
  );
  return (
    <SearchedList query={query} tools={languageControl} empty={empty}>
      {(categories) => (
        <PlainTable label="Categories" columns={['Name', 'Address', '']}>
          {categories.map((category) => (
            <TableRow key={category.id}>
              <TableCell className="min-w-48">
                <bdi>{category.name}</bdi>
              </TableCell>
              <TableCell className="min-w-48">
                <SiteLink siteUrl={previewUrl} address={categoryAddress(category)} />
                <Redirects slugs={category.formerSlugs} />
              </TableCell>
              <TableCell className="text-right">
                <ChangeAddress
                  slug={category.slug}
                  save={(slug) =>
                    moveCategory.mutate({ projectId: listing.projectId, categoryId: category.id, language, slug })
                  }
                />
              </TableCell>
            </TableRow>
          ))}
        </PlainTable>
      )}
    </SearchedList>
  );
}
