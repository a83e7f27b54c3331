'use client';

import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/components/ui/button';

interface FileButtonProps {
  /** Names the file for screen readers. */
  label: string;
  accept: string;
  disabled: boolean;
  onChoose: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ label, accept, disabled, onChoose, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // So that a mended file can be chosen again.
          target.value = '';
        }}
      />
      <Button variant="outline" disabled={disabled} onClick={() => picker.current?.click()}>
        <Upload />
        {children}
      </Button>
    </>
  );
}
