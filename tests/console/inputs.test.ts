import { expect, test } from 'vitest';
import { consoleProject } from './support';

test('a day or a filter that PostgreSQL could not read is refused or cleaned, and is no fault of Forge', async () => {
  const { api, projectId } = await consoleProject();
  const yearZero = api.publishing.saveWaveStarts({ projectId, starts: { 1: '0000-01-01' } });
  await expect(yearZero).rejects.toThrow('There is no year 0');
  expect(await api.publishing.pages({ projectId, language: 'de\0' })).toEqual([]);
  const filters = { period: 'month', language: 'de\0', model: '\0' } as const;
  expect(await api.quality.statistics({ projectId, ...filters })).toMatchObject({ verdicts: [] });
});
