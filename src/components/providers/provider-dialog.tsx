'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { numberOf } from '@/components/shared/number-field';
import { NativeSelect } from '@/components/ui/native-select';
import type { ProviderView } from '@/server/models/list-providers';
import { PRESETS } from './presets';
import { ProviderFields } from './provider-fields';

export function ProviderDialog({ saved, onClose }: { saved?: ProviderView; onClose: () => void }): ReactNode {
  const [preset, setPreset] = useState(PRESETS[0]!);
  const save = useMutation(
    useTRPC().providers.save.mutationOptions({ onSuccess: onClose, meta: { toast: false }, gcTime: 0 }),
  );

  function submit(fields: FormData): void {
    save.mutate({
      id: saved?.id ?? undefined,
      name: saved?.name ?? textOf(fields, 'name'),
      kind: saved?.kind ?? preset.kind,
      baseUrl: textOf(fields, 'baseUrl').trim() || null,
      model: textOf(fields, 'model'),
      newKeys: textOf(fields, 'newKeys'),
      removedKeyIds: fields.getAll('removedKey').map(Number),
      proxy: textOf(fields, 'proxy').trim() || (fields.has('removeProxy') ? null : undefined),
      maxConcurrency: numberOf(fields, 'maxConcurrency'),
      requestsPerMinute: numberOf(fields, 'requestsPerMinute'),
      tokensPerMinute: numberOf(fields, 'tokensPerMinute'),
    });
  }

  return (
    <ConfirmDialog
      title={saved ? `Edit ${saved.name}` : 'Add a provider'}
      description="Keys are stored encrypted, and are never shown again."
      confirmLabel="Save provider"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={submit}
    >
      {!saved && (
        <Field label="Service">
          <NativeSelect value={preset.name} onChange={({ target }) => setPreset(PRESETS[target.selectedIndex]!)}>
            {PRESETS.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </NativeSelect>
        </Field>
      )}
      <ProviderFields key={preset.name} preset={preset} saved={saved} />
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
