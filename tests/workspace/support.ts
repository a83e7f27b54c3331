import { callerOf } from '@tests/console/support';
import { FIVE, markdownFile } from '@tests/content/article';
import { workingProject } from '@tests/support/project';

/** A project whose files are read and published, with the console's procedures. */
export async function publishedProject(files: Record<string, string> = { 'warm.md': markdownFile(FIVE.slice(0, 3)) }) {
  const project = await workingProject({ unattended: true });
  await project.read(files);
  const api = callerOf(project.runtime);

  /** Saves new text for the block at a position, counted from the title. */
  async function type(language: string, position: number, text: string, importKey?: string) {
    const { open, document } = await project.page(language, importKey);
    return api.review.save({ ...open, texts: { [document.blocks[position]!.id]: text } });
  }
  return { ...project, api, type };
}
