import { toast } from 'sonner';
import type { Shortcut } from '@/components/shared/use-shortcuts';
import type { Desk } from './desk';
import { FIND_BOX_ID } from './find-box';
import { isLong } from './is-long';

export function openNext({ way }: Desk): void {
  void way.openNext().then((hasNext) => hasNext || toast('Nothing else waits in the queue.', { id: 'decision' }));
}

export function awaitsDecision({ page, typing }: Desk): boolean {
  return !!typing.draft || (page.status !== 'approved' && page.status !== 'skipped');
}

/** Saves. In a block that is in conflict, what was typed is the merged text, which settles the conflict. */
export function finishTyping({ cursor, typing, resolve, save }: Desk): void {
  const { block } = cursor;
  const isMerging = cursor.isEditing && block.conflict && block.id in (typing.draft?.texts ?? {});
  cursor.go(block);
  if (isMerging) resolve('current', block.id);
  else save();
}

export function workspaceShortcuts(desk: Desk, openQueue: () => void): Shortcut[] {
  const { cursor, typing, page, siblings, way, newer, open, resolve } = desk;
  const { block } = cursor;
  const edit = (): unknown => !desk.isBusy && cursor.edit(block.id);
  const move = (by: number): unknown => page.isSource && !desk.isBusy && typing.move(block, by);
  const openSibling = (at: number): void => way.open(siblings.at(at % siblings.length)!.id);
  const place = siblings.findIndex(({ id }) => id === page.id);
  const hasConflict = typing.blocks.some(({ conflict }) => conflict);

  const shortcuts: Shortcut[] = [
    { keys: ['j'], does: 'Next block', run: () => cursor.step(1), repeats: true },
    { keys: ['k'], does: 'Previous block', run: () => cursor.step(-1), repeats: true },
    {
      keys: ['f'],
      does: 'Next conflict, finding or change',
      run: () => cursor.seek(({ id, conflict, change }) => !!(conflict ?? change) || desk.findingsOf.has(id)),
    },
    { keys: ['g'], does: 'First block', run: () => cursor.go(typing.blocks[0]) },
    { keys: ['Shift+g'], does: 'Last block', run: () => cursor.go(typing.blocks.at(-1)) },
    { keys: ['e', 'Enter'], acts: true, does: 'Edit the block', run: edit },
    { keys: ['Escape'], acts: true, does: 'Stop editing and keep the typing', run: () => cursor.go(block) },
    { keys: ['Mod+Enter', 'Mod+s'], acts: true, does: 'Save', run: () => finishTyping(desk) },
    { keys: ['Mod+Shift+Enter'], acts: true, does: 'Save and approve while typing', run: desk.approve },
    { keys: ['Shift+j'], acts: true, does: 'Move a source block down', run: () => move(1) },
    { keys: ['Shift+k'], acts: true, does: 'Move a source block up', run: () => move(-1) },
    {
      keys: ['1'],
      acts: true,
      does: 'Conflict: keep the current text',
      run: () => block.conflict && resolve('current', block.id),
    },
    {
      keys: ['2'],
      acts: true,
      does: 'Conflict: take the proposal',
      run: () => block.conflict && resolve('proposal', block.id),
    },
    { keys: ['3'], acts: true, does: 'Conflict: merge by hand', run: () => block.conflict && edit() },
    { keys: ['Shift+m'], acts: true, does: 'Keep all current texts', run: () => hasConflict && resolve('current') },
    { keys: ['Shift+p'], acts: true, does: 'Take all proposals', run: () => hasConflict && resolve('proposal') },
    {
      keys: ['r'],
      acts: true,
      does: 'Regenerate the block',
      run: () => block.canRegenerate && open({ name: 'regenerate', blockId: block.id }),
    },
    { keys: ['Shift+r'], acts: true, does: 'Regenerate the page', run: () => open({ name: 'regenerate' }) },
    { keys: ['c'], acts: true, does: 'Comment on the block', run: () => open({ name: 'comment', blockId: block.id }) },
    { keys: ['Shift+c'], acts: true, does: 'Comment on the page', run: () => open({ name: 'comment' }) },
    { keys: ['a'], acts: true, does: 'Approve, and go on', run: desk.approve },
    { keys: ['x'], acts: true, does: 'Reject, and go on', run: () => awaitsDecision(desk) && open({ name: 'reject' }) },
    { keys: ['n'], does: 'Next text in the queue', run: () => openNext(desk) },
    { keys: ['q'], does: 'Back to the queue', run: openQueue },
    { keys: ['s'], does: 'Open the source text', run: () => !page.isSource && openSibling(0) },
    { keys: [']', '.'], does: 'Next language', run: () => openSibling(place + 1) },
    { keys: ['[', ','], does: 'Previous language', run: () => openSibling(place - 1) },
    { keys: ['u'], does: 'Show the newer version', run: () => newer && !typing.draft && void desk.show(newer.id) },
    { keys: ['d'], does: 'Differences from the approved version', run: desk.toggleChanges },
    { keys: ['v'], does: 'Preview the page', run: () => open({ name: 'preview' }) },
    { keys: ['h'], does: 'History', run: () => open({ name: 'history' }) },
    { keys: ['i'], does: 'Page record', run: () => open({ name: 'record' }) },
    { keys: ['?'], does: 'Show this help', run: () => open({ name: 'help' }) },
  ];
  if (isLong(typing))
    shortcuts.push({
      keys: ['/', 'Mod+f'],
      does: 'Find a key or text',
      run: () => document.getElementById(FIND_BOX_ID)?.focus(),
    });
  return shortcuts.filter(({ acts }) => desk.mayReview || !acts);
}
