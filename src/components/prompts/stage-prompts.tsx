'use client';

import { useQuery } from '@tanstack/react-query';
import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useKept } from '@/components/shared/use-kept';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { FIRST_SHOWN_STAGE, PROMPT_STAGE_DETAILS, PROMPT_STAGES, type PromptStage } from '@/domain/writing/stages';
import { PromptEditor, type Unsaved } from './prompt-editor';

const stageParser = parseAsStringLiteral(PROMPT_STAGES).withDefault(FIRST_SHOWN_STAGE);

export function StagePrompts({ projectId }: { projectId: number }): ReactNode {
  const [stage, setStage] = useQueryState('stage', stageParser);

  const [unsaved = {}, setUnsaved] = useKept<Partial<Record<PromptStage, Unsaved>>>(['prompts', projectId], 'tab');
  const versions = useQuery(useTRPC().writing.versions.queryOptions({ projectId, stage }));
  return (
    <Tabs value={stage} onValueChange={(value) => void setStage(stageParser.parse(value))}>
      <TabsList aria-label="Stage">
        {PROMPT_STAGES.map((one) => (
          <TabsTrigger key={one} value={one}>
            {PROMPT_STAGE_DETAILS[one].label}
            {unsaved[one] && <span className="text-xs font-normal text-warning">unsaved</span>}
          </TabsTrigger>
        ))}
      </TabsList>
      <TabsContent value={stage}>
        <QueryBoundary query={versions}>
          {(data) => (
            <PromptEditor
              key={stage}
              projectId={projectId}
              stage={stage}
              versions={data}
              unsaved={unsaved[stage]}
              onChange={(edit) => setUnsaved((all) => ({ ...all, [stage]: edit }))}
            />
          )}
        </QueryBoundary>
      </TabsContent>
    </Tabs>
  );
}
