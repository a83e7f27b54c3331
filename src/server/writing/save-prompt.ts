import type { Person } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import { promptHash } from '@/domain/writing/prompt';
import type { PromptStage } from '@/domain/writing/stages';
import { type Db, isUniqueViolation } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

interface PromptEdit {
  projectId: number;
  stage: PromptStage;
  /** Null restores the default. */
  body: string | null;
  /** The version that was on screen; 0 is the default that a project starts with. */
  baseVersion: number;
}

function overtaken(): UserError {
  return new UserError('Someone has saved this prompt meanwhile; read their version in the history first.', 'conflict');
}

/** Adds a version of a stage's prompt, and returns its number. Texts that are already written stay as they are. */
export function savePrompt(
  db: Db,
  actor: Person,
  { projectId, stage, body, baseVersion }: PromptEdit,
): Promise<number> {
  const own = body === DEFAULT_INSTRUCTIONS[stage] ? null : body;
  return transact(db, actor, async (unit) => {
    const { tx } = unit;
    const newest = await tx.projectPromptTemplate.findFirst({
      where: { projectId, stage },
      orderBy: { version: 'desc' },
    });
    const current = newest?.version ?? 0;
    if (own === (newest?.body ?? null)) return current;
    if (baseVersion !== current) throw overtaken();
    const version = current + 1;
    const hash = promptHash(own ?? DEFAULT_INSTRUCTIONS[stage]);
    await tx.projectPromptTemplate
      .create({ data: { projectId, stage, version, body: own, promptHash: hash, authorName: actor.name } })
      .catch((error: unknown) => {
        throw isUniqueViolation(error) ? overtaken() : error;
      });
    unit.record({ type: 'prompt.saved', projectId, data: { stage, version } });
    return version;
  });
}
