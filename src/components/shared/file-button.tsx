'use client';

import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/components/ui/button';

interface FileButtonProps {
  /** Names the file for screen readers. */
  label: string;
  accept: string;
  /** Then `onChoose` is called for each file. */
  multiple?: boolean;
  disabled: boolean;
  onChoose: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ label, accept, multiple, disabled, onChoose, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        aria-label={label}
        onChange={({ target }) => {
          for (const file of target.files ?? []) onChoose(file);
          // So that a mended file can be chosen again.
          target.value = '';
        }}
      />
      <Button type="button" variant="outline" disabled={disabled} onClick={() => picker.current?.click()}>
        <Upload />
        {children}
      </Button>
    </>
  );
}
