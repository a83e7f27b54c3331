import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/shared/icon-button';
import { Section } from '@/components/shared/section';
import { Button } from '@/components/ui/button';
import { MOST_FALLBACKS } from '@/domain/models/choices';
import { ModelInput } from './model-input';

export function FallbackList({
  models,
  onChange,
}: {
  models: string[];
  onChange: (models: string[]) => void;
}): ReactNode {
  return (
    <Section
      title="Fallbacks"
      description="Tried in order when a model is stopped, down, throttled for long or refuses a text."
    >
      {models.map((model, at) => (
        <div key={at} className="flex items-center gap-2">
          <span className="w-4 text-muted-foreground tabular-nums">{at + 1}</span>
          <ModelInput
            aria-label={`Fallback ${at + 1}`}
            value={model}
            onChange={(typed) => onChange(models.with(at, typed))}
          />
          <IconButton
            label={`Move fallback ${at + 1} up`}
            disabled={at === 0}
            onClick={() => onChange(models.toSpliced(at - 1, 2, model, models[at - 1]!))}
          >
            <ArrowUp />
          </IconButton>
          <IconButton label={`Remove fallback ${at + 1}`} onClick={() => onChange(models.toSpliced(at, 1))}>
            <X />
          </IconButton>
        </div>
      ))}
      {models.length < MOST_FALLBACKS && (
        <Button type="button" variant="outline" className="self-start" onClick={() => onChange([...models, ''])}>
          <Plus />
          Add a fallback
        </Button>
      )}
    </Section>
  );
}
