'use client';

import { type ReactNode, useMemo, useState } from 'react';
import { withFields } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';
import { counted } from '@/domain/format';
import { pathOfId } from '@/domain/strings/keys';
import { useDesk } from './desk';

export const FIND_BOX_ID = 'find-block';

/** Stands in for the browser's search, which cannot see the rows of a long text that are out of view. */
export function FindBox(): ReactNode {
  const { revision, cursor } = useDesk();
  const [text, setText] = useState('');
  const isUsed = text !== '';
  const searched = useMemo(() => {
    if (!isUsed) return [];
    const sources = new Map(revision.source?.blocks.map((block) => [block.id, block.text]));
    return revision.blocks.map(({ id, kind, text: own }) => ({
      id,
      all: [kind === 'string' ? pathOfId(id).join('.') : '', own, sources.get(id)].join('\n').toLowerCase(),
    }));
  }, [isUsed, revision]);
  const matches = useMemo(() => {
    const wanted = text.toLowerCase();
    return new Set(searched.filter(({ all }) => all.includes(wanted)).map(({ id }) => id));
  }, [searched, text]);
  return (
    <form className="flex items-center gap-2" onSubmit={withFields(() => cursor.seek(({ id }) => matches.has(id)))}>
      <Input
        id={FIND_BOX_ID}
        type="search"
        aria-label="Find a key or text"
        placeholder="Find a key or text ( / )"
        dir="auto"
        className="h-7 w-48"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <output className="text-xs text-muted-foreground">{isUsed && counted(matches.size, 'match', 'matches')}</output>
    </form>
  );
}
