import type { ReactNode } from 'react';
import { Keys } from './keys';
import { Panel } from './panel';
import type { Shortcut } from './use-shortcuts';

export function ShortcutHelp({ shortcuts, onClose }: { shortcuts: Shortcut[]; onClose: () => void }): ReactNode {
  return (
    <Panel title="Keyboard shortcuts" description="On a Mac, ⌘ serves as Ctrl." onClose={onClose}>
      <dl className="gap-x-10 sm:columns-2">
        {shortcuts.map(({ keys, does }) => (
          <div key={does} className="flex break-inside-avoid items-center justify-between gap-4 border-b py-1.5">
            <dt>{does}</dt>
            <dd className="flex gap-0.5">
              <Keys keys={keys[0]!} />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
