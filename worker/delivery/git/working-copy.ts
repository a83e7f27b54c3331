import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { sha256 } from '@/domain/hash';
import { repositoriesFolder } from '@/server/sync/connection';
import type { Task } from '@worker/delivery/message-stage';
import { type Git, gitRunner, remoteHead } from './run-git';

/** Pull requests come from this branch, or from a numbered one beside it. */
export const PROPOSAL_BRANCH = 'forge/translations';

export interface WorkingCopy {
  git: Git;
  /** The branch's regular files, and nothing else. */
  root: string;
  branch: string;
  commit: string;
  /** The address on this project's commits, which tells them from another project's. */
  committer: string;
  /** Each regular file's mode. */
  files: Map<string, string>;
  /** Symbolic links and submodules, which are neither read nor written. */
  links: Set<string>;
}

/** Fetches the synced branch's newest commit and checks it out. */
export async function openWorkingCopy(task: Task<'git'>): Promise<WorkingCopy> {
  const { runtime, connection, secret, signal } = task;
  const folder = join(repositoriesFolder(runtime.settings), connection.key);
  const [gitDir, root] = [join(folder, 'git'), join(folder, 'files')];
  const attributes = join(gitDir, 'info/attributes');
  const access = { settings: connection.settings, secret, signal };
  const git = gitRunner(access, { GIT_DIR: gitDir, GIT_WORK_TREE: root });
  await task.step('fetching');

  // A lock is the mark of a Git that was killed, since one connection's jobs never overlap.
  if (!existsSync(attributes) || !existsSync(root) || globSync(['*.lock', 'refs/**/*.lock'], { cwd: gitDir })[0]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(root, { recursive: true, mode: 0o700 });
    await git(['init', '--quiet', '--template=']);
    mkdirSync(join(gitDir, 'info'));
    // Files are read and written as they are stored, whatever the repository's attributes ask for.
    writeFileSync(attributes, '* -text -ident -filter -working-tree-encoding\n');
  }
  const branch = connection.settings.branch || (await remoteHead(access)).branch;
  const refs = [`+refs/heads/${branch}:refs/synced`, `+refs/heads/${PROPOSAL_BRANCH}*:refs/proposals/translations*`];
  await git(['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--prune', 'origin', ...refs]);
  const [commit, listing] = await Promise.all([
    git(['rev-parse', 'refs/synced']),
    git(['ls-tree', '-r', '-z', 'refs/synced']),
    git(['read-tree', '--reset', '-u', 'refs/synced']),
  ]);

  const { id, createdAt } = await runtime.db.project.findUniqueOrThrow({ where: { id: connection.projectId } });
  // Ids repeat between installations.
  const committer = `<forge+${sha256(`${id} ${createdAt.toISOString()}`).slice(0, 12)}@forge.invalid>`;
  const copy: WorkingCopy = { git, root, branch, commit: commit.trim(), committer, files: new Map(), links: new Set() };
  for (const entry of listing.split('\0').slice(0, -1)) {
    const [mode, path] = [entry.slice(0, 6), entry.slice(entry.indexOf('\t') + 1)];
    if (mode.startsWith('100')) copy.files.set(path, mode);
    else copy.links.add(path);
  }
  for (const path of copy.links) rmSync(join(root, path), { recursive: true, force: true });
  await task.step('fetched', { detail: `${branch} at ${copy.commit.slice(0, 7)}` });
  return copy;
}

/** The paths that differ from an earlier commit. Undefined if this machine does not have that commit. */
export function changedSince({ git, commit }: WorkingCopy, earlier: string): Promise<Set<string> | undefined> {
  return git(['diff-tree', '-r', '-z', '--name-only', earlier, commit]).then(
    (names) => new Set(names.split('\0').slice(0, -1)),
    () => undefined,
  );
}

/** The paths inside a folder, relative to it. */
export function pathsIn(folder: string, paths: Iterable<string>): string[] {
  const prefix = folder && `${folder}/`;
  return [...paths].flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : []));
}
