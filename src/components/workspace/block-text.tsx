'use client';

import type { ReactNode } from 'react';
import { Difference } from '@/components/shared/difference';
import type { ReadBlock } from '@/server/review/show-text';
import { useDesk } from './desk';
import { Rendered } from './rendered';

export function BlockText({ block }: { block: ReadBlock }): ReactNode {
  return useDesk().showsChanges && block.change ? (
    <Difference runs={block.change.runs} className="text-[0.875rem]" />
  ) : (
    <Rendered {...block} />
  );
}
