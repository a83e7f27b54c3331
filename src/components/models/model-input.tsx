import type { ComponentProps, ReactNode } from 'react';
import { Input } from '@/components/ui/input';

const SUGGESTIONS = 'known-models';

export function ModelInput({
  onChange,
  ...props
}: Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (model: string) => void }): ReactNode {
  return (
    <Input
      list={SUGGESTIONS}
      placeholder="provider:model"
      autoComplete="off"
      spellCheck={false}
      className="font-mono"
      onChange={(event) => onChange(event.target.value)}
      {...props}
    />
  );
}

/** What every `ModelInput` on the screen suggests. */
export function KnownModels({ models }: { models: string[] }): ReactNode {
  return (
    <datalist id={SUGGESTIONS}>
      {models.map((model) => (
        <option key={model}>{model}</option>
      ))}
    </datalist>
  );
}
