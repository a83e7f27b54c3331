import { DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import { promptHash } from '@/domain/writing/prompt';
import type { PromptStage } from '@/domain/writing/stages';
import type { Tx } from '@/server/database/client';

export interface PromptVersion {
  version: number;
  body: string;
  isDefault: boolean;
  promptHash: string;
  /** Null for version 0, the default that a project starts with. */
  saved: { by: string; at: Date } | null;
}

/** Newest first; the first is in use. */
export async function listPromptVersions(db: Tx, projectId: number, stage: PromptStage): Promise<PromptVersion[]> {
  const rows = await db.projectPromptTemplate.findMany({ where: { projectId, stage }, orderBy: { version: 'desc' } });
  const standard = {
    body: DEFAULT_INSTRUCTIONS[stage],
    isDefault: true,
    promptHash: promptHash(DEFAULT_INSTRUCTIONS[stage]),
  };
  return [
    ...rows.map(({ version, body, promptHash, authorName, createdAt }) => ({
      ...(body === null ? standard : { body, isDefault: false, promptHash }),
      version,
      saved: { by: authorName, at: createdAt },
    })),
    { ...standard, version: 0, saved: null },
  ];
}
