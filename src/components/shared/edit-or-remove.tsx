import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './icon-button';

export function EditOrRemove({
  name,
  onChoose,
}: {
  name: string;
  onChoose: (action: 'edit' | 'remove') => void;
}): ReactNode {
  return (
    <>
      <IconButton label={`Edit ${name}`} onClick={() => onChoose('edit')}>
        <Pencil />
      </IconButton>
      <IconButton label={`Remove ${name}`} onClick={() => onChoose('remove')}>
        <Trash2 />
      </IconButton>
    </>
  );
}
