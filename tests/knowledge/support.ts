import { addTitle } from '@/server/planning/add-title';
import { approveTitles } from '@/server/planning/approve-titles';
import { approveRevisions } from '@/server/review/decide-revisions';
import { callerOf } from '@tests/console/support';
import { addCategory } from '@tests/site/seed';
import { workingProject } from '@tests/support/project';

export const PUMPS =
  'A heat pump in a well insulated house gives 3.5 units of warmth for each unit of power that it takes from the grid in winter. Fitting one costs 12,000 euros.';

/** A working project with one branch of the tree. */
export async function groundedProject(options: Parameters<typeof workingProject>[0] = {}) {
  const project = await workingProject({ languages: ['en', 'de'], ...options });
  const { db, projectId, act, runtime } = project;
  const api = callerOf(runtime);
  const top = await addCategory(db, projectId, { en: 'Heating', de: 'Heizung' });
  const middle = await addCategory(db, projectId, { en: 'Pumps', de: 'Pumpen' }, top);
  const leaf = await addCategory(db, projectId, { en: 'Costs', de: 'Kosten' }, middle);
  const other = await addCategory(db, projectId, { en: 'Bees', de: 'Bienen' });
  const note = (title: string, text: string, categoryId: number | null = null, url?: string) =>
    api.knowledge.addNote({ projectId, categoryId, title, text, url });
  const propose = (title = 'What does a heat pump cost?') =>
    act((unit) => addTitle(unit, { projectId, categoryId: leaf.id, title }));
  const write = (masterId: number) => act((unit) => approveTitles(unit, { projectId, masterIds: [masterId] }));
  async function approve() {
    const { decision } = await project.page('en');
    await act((unit) => approveRevisions(unit, decision));
  }
  return { ...project, api, top, leaf, other, note, propose, write, approve };
}
