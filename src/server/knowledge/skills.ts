import { z } from 'zod';
import { nameOf } from '@/domain/actor';
import { found, UserError } from '@/domain/errors';
import { MAX_SKILL_LENGTH } from '@/domain/knowledge/grounding';
import type { Skill } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { lineOfText } from '@/server/line-of-text';

const MOST_ACCEPTED = 10;

export const skillSchema = z.object({
  skillId: z.int32().positive().optional(),
  name: lineOfText('name', 80),
  instructions: z
    .string()
    .trim()
    .min(1, 'Type the instructions.')
    .max(MAX_SKILL_LENGTH, `Keep the instructions under ${MAX_SKILL_LENGTH} characters.`),
  isAccepted: z.boolean(),
});

export function listSkills(db: Tx, projectId: number): Promise<Skill[]> {
  return db.skill.findMany({ where: { projectId }, orderBy: { id: 'asc' } });
}

/** Adds or changes a skill. Drafts written from now on follow it if it is accepted. */
export async function saveSkill(
  unit: Unit,
  input: z.infer<typeof skillSchema> & { projectId: number },
): Promise<number> {
  const { projectId, skillId, name, instructions, isAccepted } = input;
  const skills = await listSkills(unit.tx, projectId);
  if (skillId)
    found(
      skills.find(({ id }) => id === skillId),
      'skill',
    );
  if (isAccepted && skills.filter(({ id, acceptedBy }) => acceptedBy && id !== skillId).length >= MOST_ACCEPTED) {
    throw new UserError(
      `Every draft pays for every accepted skill, so ${MOST_ACCEPTED} is the most; set one aside first.`,
    );
  }
  const data = { projectId, name, instructions, acceptedBy: isAccepted ? nameOf(unit.actor) : null };
  const { id } = await (skillId
    ? unit.tx.skill.update({ where: { id: skillId }, data })
    : unit.tx.skill.create({ data }));
  unit.record({ type: 'skill.saved', projectId, data: { skillId: id, name, isAccepted } });
  return id;
}
