import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { SEARCH_FOLDER } from '@/domain/site/paths';
import { unlessMissing } from './files';

// A site's folder holds the symlink `live` and two trees, each `tree-<id>/{site/, stamp, ticket-<id>}`.
//
// There are no locks, which a frozen process would outlive. A worker takes the standby tree by renaming it, so an
// earlier holder's paths lead nowhere. And it goes live by renaming its ticket over `live`; whoever takes a tree first
// destroys its tickets, so an earlier holder cannot switch it on.

export interface Tree {
  folder: string;
  root: string;
}

const treeAt = (folder: string): Tree => ({ folder, root: join(folder, 'site') });
const ticketOf = (name: string): string => name.replace('tree-', 'ticket-');

export function liveTree(site: string): Tree | undefined {
  const target = unlessMissing(() => readlinkSync(join(site, 'live')));
  return target ? treeAt(join(site, dirname(target))) : undefined;
}

/** Takes the standby tree, or makes one. With `only`, it takes that tree alone, and leaves other workers' be. */
export function claimTree(site: string, only?: Tree): Tree {
  mkdirSync(site, { recursive: true });
  const others = only
    ? [only.folder]
    : readdirSync(site).flatMap((name) => (name.startsWith('tree-') ? join(site, name) : []));
  for (const folder of others) {
    const tickets = unlessMissing(() => readdirSync(folder))?.filter((name) => name.startsWith('ticket-')) ?? [];
    for (const ticket of tickets) rmSync(join(folder, ticket), { force: true });
  }
  const live = liveTree(site)?.folder;
  const [standby, ...leftovers] = others.filter((folder) => folder !== live);
  for (const folder of leftovers) rmSync(folder, { recursive: true, force: true });

  const name = `tree-${randomUUID()}`;
  const tree = treeAt(join(site, name));
  if (!standby) mkdirSync(tree.folder);
  symlinkSync(join(name, 'site'), join(standby ?? tree.folder, ticketOf(name)));
  if (standby) renameSync(standby, tree.folder);
  mkdirSync(tree.root, { recursive: true });
  return tree;
}

/** The search index is built after a release, so both trees point to one folder beside them. */
export function switchTo(tree: Tree): void {
  const site = dirname(tree.folder);
  mkdirSync(join(site, SEARCH_FOLDER), { recursive: true });
  if (!unlessMissing(() => readlinkSync(join(tree.root, SEARCH_FOLDER)))) {
    symlinkSync(`../../${SEARCH_FOLDER}`, join(tree.root, SEARCH_FOLDER));
  }
  renameSync(join(tree.folder, ticketOf(basename(tree.folder))), join(site, 'live'));
}

const bootTime = (): number => Math.round(Date.now() / 1000 - uptime());

/** Says which release a tree holds. A tree that is being written has no stamp. */
export function setStamp(tree: Pick<Tree, 'folder'>, token: string | undefined): void {
  const path = join(tree.folder, 'stamp');
  if (token) writeFileSync(path, `${token} ${bootTime()}`);
  else rmSync(path, { force: true });
}

/** Files are not flushed, so a stamp from before the machine last started proves nothing. */
export function stampOf(tree: Pick<Tree, 'folder'> | undefined): string | undefined {
  const stamp = tree && unlessMissing(() => readFileSync(join(tree.folder, 'stamp'), 'utf8'));
  const [token, booted] = stamp?.split(' ') ?? [];
  return Math.abs(Number(booted) - bootTime()) <= 5 ? token : undefined;
}
