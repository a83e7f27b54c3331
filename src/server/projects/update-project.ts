import { z } from 'zod';
import type { Unit } from '@/server/database/unit-of-work';
import { lineOfText } from '@/server/line-of-text';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';

export const projectChangesSchema = z.object({
  name: lineOfText('name', 200).optional(),
  brief: z.string().trim().max(4000, 'Keep the brief under 4,000 characters.').optional(),
  autoApprovesL3: z.boolean().optional(),
  approvesByPolicy: z.boolean().optional(),
});

export async function updateProject(
  unit: Unit,
  input: { projectId: number } & z.infer<typeof projectChangesSchema>,
): Promise<void> {
  const { projectId, name, brief, autoApprovesL3, approvesByPolicy } = input;
  await unit.tx.project.update({
    where: { id: projectId },
    data: { name, settings: { update: { brief, autoApprovesL3, approvesByPolicy } } },
  });
  if (name !== undefined) await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'general' } });
}
