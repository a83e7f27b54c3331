'use client';

import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, useEffect } from 'react';
import { toast } from 'sonner';
import { useProject } from '@/components/shell/use-project';
import { useKept } from './use-kept';

type NameOf<Values, Type> = { [Name in keyof Values]: Values[Name] extends Type ? Name : never }[keyof Values];

export interface FormState {
  isChanged: boolean;
  isPending: boolean;
  error: Error | null;
  save: () => void;
  discard: () => void;
}

interface Edits<Values> extends FormState {
  /** What is saved now, with this person's changes over it. */
  shown: Values;
  change: (changes: Partial<Values>) => void;
  /** Spread on an input, a text area or a select. */
  text: (name: NameOf<Values, string>) => { value: string; onChange: (event: ChangeEvent<{ value: string }>) => void };
  /** Spread on a switch. */
  toggle: (name: NameOf<Values, boolean>) => { checked: boolean; onCheckedChange: (checked: boolean) => void };
}

interface EditsOptions<Values> {
  /** Unique within a project. */
  name: string;
  saved: Values;
  send: (changes: Partial<Values>, shown: Values) => Promise<unknown>;
  /** What to say once it is saved. */
  done?: string;
}

function differing<Values>(changes: Partial<Values> = {}, from: Partial<Values>): Partial<Values> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(from[name as keyof Values]);
  return Object.fromEntries(Object.entries(changes).filter(differs)) as Partial<Values>;
}

/**
 * A form over saved values. It holds only the fields that this person changed, so that a colleague's change to another
 * field shows up and stands. They are kept until they are saved or discarded, or the tab is closed.
 */
export function useEdits<Values extends object>({
  name,
  saved,
  send,
  done = 'Saved.',
}: EditsOptions<Values>): Edits<Values> {
  const [kept, keep] = useKept<Partial<Values>>(['edits', useProject().id, name], 'tab');
  const changes = differing(kept, saved);
  const shown = { ...saved, ...changes };
  const change = (more: Partial<Values>): void => keep((now) => ({ ...now, ...more }));
  const { mutate, reset, isPending, error } = useMutation({
    meta: { toast: false, refresh: 'wait' },
    mutationFn: (sent: Partial<Values>) => send(sent, { ...saved, ...sent }),
    onSuccess(_, sent) {
      // What was typed while it was being saved stays.
      keep((now) => differing(now, sent));
      toast.success(done);
    },
  });
  // A field that is as saved is forgotten, or it would come back once a colleague changes it. During a save, what is
  // saved is not yet known.
  const hasSettledField = !isPending && Object.keys(kept ?? {}).length > Object.keys(changes).length;
  useEffect(() => {
    if (hasSettledField) keep((now) => differing(now, saved));
  });
  return {
    shown,
    change,
    text: (field) => ({
      value: shown[field] as string,
      onChange: ({ target }) => change({ [field]: target.value } as Partial<Values>),
    }),
    toggle: (field) => ({
      checked: shown[field] as boolean,
      onCheckedChange: (checked) => change({ [field]: checked } as Partial<Values>),
    }),
    isChanged: Object.keys(changes).length > 0,
    isPending,
    error,
    save: () => mutate(changes),
    discard() {
      keep(() => undefined);
      reset();
    },
  };
}
