import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BannedPhrases } from '@/components/prompts/banned-phrases';
import { CategoryTemplates } from '@/components/prompts/category-templates';
import { StagePrompts } from '@/components/prompts/stage-prompts';
import { PageHeader } from '@/components/shared/page-header';
import { FIRST_SHOWN_STAGE, PROMPT_STAGES } from '@/domain/writing/stages';
import { Prefetched, type ProjectPageProps, requireProjectId, trpc } from '@/trpc/server';

export const metadata: Metadata = { title: 'Prompts' };

export default async function PromptsPage(props: ProjectPageProps): Promise<ReactNode> {
  const projectId = await requireProjectId(props);
  const asked = (await props.searchParams).stage;
  const stage = PROMPT_STAGES.find((one) => one === asked) ?? FIRST_SHOWN_STAGE;
  return (
    <Prefetched
      queries={[
        trpc.writing.versions.queryOptions({ projectId, stage }),
        trpc.writing.preview.queryOptions({ projectId, stage }),
        trpc.writing.bannedPhrases.queryOptions({ projectId }),
        trpc.writing.categoryTemplates.queryOptions({ projectId }),
      ]}
    >
      <PageHeader
        title="Prompts"
        description="How the model is briefed at each stage. A change applies to what is written from now on."
      />
      <StagePrompts projectId={projectId} />
      <BannedPhrases projectId={projectId} />
      <CategoryTemplates projectId={projectId} />
    </Prefetched>
  );
}
