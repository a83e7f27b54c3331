'use client';

import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Command, CommandGroup, CommandInput, CommandItem, CommandList } from '@/components/ui/command';
import { Dialog, DialogContent, DialogTitle } from '@/components/ui/dialog';
import { groupBy } from '@/domain/collections';

export interface Entry {
  key: string;
  group: string;
  label: string;
  note?: string | null;
  language?: string | null;
  icon?: LucideIcon;
  /** It answers what was typed a moment ago, so it is shown but cannot be picked. */
  isStale?: boolean;
  pick: () => void;
}

interface PickDialogProps {
  title: string;
  placeholder: string;
  text: string;
  entries: Entry[];
  /** Why the list is empty or short. */
  status?: string;
  onType: (text: string) => void;
  onClose: () => void;
}

/** A search box over a list that its owner narrows. The arrow keys and Enter pick. */
export function PickDialog({ title, placeholder, text, entries, status, onType, onClose }: PickDialogProps): ReactNode {
  const first = entries.find(({ isStale }) => !isStale)?.key ?? '';
  // A choice lasts until another entry heads the list, as when an answer arrives.
  const [chosen, choose] = useState({ first, key: first });
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        aria-describedby={undefined}
        className="flex max-w-xl flex-col gap-0 overflow-hidden p-0 max-md:top-4"
      >
        <DialogTitle className="sr-only">{title}</DialogTitle>
        <Command
          label={title}
          loop
          shouldFilter={false}
          value={chosen.first === first ? chosen.key : first}
          onValueChange={(key) => choose({ first, key })}
        >
          <CommandInput placeholder={placeholder} maxLength={200} value={text} onValueChange={onType} />
          <CommandList label="Results" hidden={entries.length === 0}>
            {[...groupBy(entries, ({ group }) => group)].map(([group, own]) => (
              <CommandGroup key={group} heading={group}>
                {own.map(({ key, label, note, language, icon: Icon, isStale, pick }) => (
                  <CommandItem key={key} value={key} disabled={isStale} onSelect={pick}>
                    {Icon && <Icon />}
                    <bdi lang={language ?? undefined} className="truncate">
                      {label}
                    </bdi>
                    <span className="ml-auto max-w-2/5 shrink-0 truncate text-xs text-muted-foreground">{note}</span>
                  </CommandItem>
                ))}
              </CommandGroup>
            ))}
          </CommandList>
          <output className="px-3.5 py-3 text-muted-foreground empty:hidden">{status}</output>
        </Command>
      </DialogContent>
    </Dialog>
  );
}
