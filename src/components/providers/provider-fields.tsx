import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { NumberField } from '@/components/shared/number-field';
import { RelativeTime } from '@/components/shared/relative-time';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { DEFAULT_BASE_URLS } from '@/domain/models/providers';
import type { ProviderView } from '@/server/models/list-providers';
import type { Preset } from './presets';

const EXACT = { autoComplete: 'off', spellCheck: false } as const;
const LIMIT = { min: 1, placeholder: 'No limit' };

export function ProviderFields({ preset, saved }: { preset: Preset; saved?: ProviderView }): ReactNode {
  const { kind, name, baseUrl, maxConcurrency } = saved ?? preset;
  const isCompatible = kind === 'openai-compatible';
  const address = (
    <Field label="Address">
      <Input
        name="baseUrl"
        defaultValue={baseUrl}
        placeholder={DEFAULT_BASE_URLS[kind] ?? 'https://…/v1'}
        required={isCompatible}
        {...EXACT}
      />
    </Field>
  );
  return (
    <>
      {isCompatible && address}
      <Field label="Model" hint="As the provider names it. Each project can choose others.">
        <Input name="model" defaultValue={saved?.model} required className="font-mono" {...EXACT} />
      </Field>
      <Field
        label={saved?.keys.length ? 'Add API keys' : 'API key'}
        hint={`Several keys, separated by spaces, are used in turn.${isCompatible ? ' A local server may need none.' : ''}`}
      >
        <Input name="newKeys" type="password" autoComplete="new-password" />
      </Field>
      {saved?.keys.map(({ id, createdAt, stopReason }, at) => (
        <Field
          key={id}
          inline
          label={`Remove key ${at + 1}`}
          hint={
            stopReason ?? (
              <>
                Added <RelativeTime date={createdAt} />
              </>
            )
          }
        >
          <Checkbox name="removedKey" value={id} />
        </Field>
      ))}
      <details>
        <summary className="cursor-pointer text-muted-foreground">Limits, proxy and more</summary>
        <div className="mt-3 grid gap-4">
          <div className="grid grid-cols-3 gap-2">
            <NumberField label="Calls at once" name="maxConcurrency" value={maxConcurrency} {...LIMIT} />
            <NumberField
              label="Requests a minute"
              name="requestsPerMinute"
              value={saved?.requestsPerMinute}
              {...LIMIT}
            />
            <NumberField label="Tokens a minute" name="tokensPerMinute" value={saved?.tokensPerMinute} {...LIMIT} />
          </div>
          <Field
            label="Outbound proxy"
            hint={saved?.proxyHost && `Left empty, calls still go through ${saved.proxyHost}.`}
          >
            <Input name="proxy" placeholder="http://user:password@host:port" {...EXACT} />
          </Field>
          {saved?.proxyHost && (
            <Field inline label="Stop using the proxy">
              <Checkbox name="removeProxy" />
            </Field>
          )}
          {!isCompatible && address}
          {!saved && (
            <Field label="Name" hint="Its models are called name:model.">
              <Input name="name" defaultValue={name} {...EXACT} />
            </Field>
          )}
        </div>
      </details>
    </>
  );
}
