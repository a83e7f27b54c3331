import type { Services } from '@worker/services';
import type { Writer } from './writer';

/** A writer per project, holding its topic, brief, source language and prompts as they are now. */
export async function loadWriters(_services: Services, _projectIds: readonly number[]): Promise<Map<number, Writer>> {
  throw new Error('Not built yet.');
}
