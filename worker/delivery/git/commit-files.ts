import { unique } from '@/domain/collections';
import { counted } from '@/domain/format';
import type { ComposedFile } from './compose-files';
import type { WorkingCopy } from './working-copy';

/** Makes one commit on top of the checked-out one, without touching the working copy. */
export async function commitFiles(copy: WorkingCopy, files: readonly ComposedFile[]): Promise<string> {
  const languages = unique(files.map(({ page }) => page.language)).join(', ');
  const message = Buffer.from(`Update ${counted(files.length, 'file')} from Forge\n\nApproved text in ${languages}.\n`);
  const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];
  const script = [
    Buffer.from(`commit refs/written\ncommitter Forge ${copy.committer} now\n`),
    ...data(message),
    Buffer.from(`from ${copy.commit}\n`),
    ...files
      .flatMap(({ assets }) => assets)
      .map(({ from, to }) => Buffer.from(`C ${JSON.stringify(from)} ${JSON.stringify(to)}\n`)),
    ...files.flatMap(({ path, bytes }) => [
      Buffer.from(`M ${copy.files.get(path) ?? '100644'} inline ${JSON.stringify(path)}\n`),
      ...data(bytes!),
    ]),
  ];
  await copy.git(['fast-import', '--quiet', '--force', '--date-format=now'], Buffer.concat(script));
  return (await copy.git(['rev-parse', 'refs/written'])).trim();
}
