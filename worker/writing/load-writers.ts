import { loadHouseStyles } from '@/server/writing/load-house-styles';
import type { Services } from '@worker/services';
import { createWriter } from './create-writer';
import type { Writer } from './writer';

/** A writer per project, holding its topic, brief, source language and prompts as they are now. */
export async function loadWriters(services: Services, projectIds: readonly number[]): Promise<Map<number, Writer>> {
  const houses = await loadHouseStyles(services.db, projectIds);
  return new Map([...houses].map(([projectId, house]) => [projectId, createWriter(services.models, house)]));
}
