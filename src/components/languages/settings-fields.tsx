import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';
import { NativeSelect, optionsFrom } from '@/components/ui/native-select';
import type { LanguageSettings } from '@/server/languages/language-settings';

export const FORMALITIES = { formal: 'Formal', informal: 'Informal' };
export const DIRECTIONS = { ltr: 'Left to right', rtl: 'Right to left' };
const POLICIES = { flagged: 'Flagged, and a sample', all: 'Every text' };
const TEXTS = { hreflang: 'hreflang', country: 'Country code', currency: 'Currency code', city: 'City' };

/** The server checks the values. */
export function readSettings(fields: FormData): LanguageSettings {
  const names = [...Object.keys(TEXTS), 'formality', 'direction'];
  return {
    ...Object.fromEntries(names.map((name) => [name, textOf(fields, name)])),
    reviewPolicy: textOf(fields, 'reviewPolicy') || 'flagged',
    samplePercent: Number(textOf(fields, 'samplePercent')),
  } as LanguageSettings;
}

export function SettingsFields({ settings, isSource }: { settings: LanguageSettings; isSource?: boolean }): ReactNode {
  const select = (name: keyof LanguageSettings, label: string, options: Record<string, string>): ReactNode => (
    <Field label={label}>
      <NativeSelect name={name} defaultValue={settings[name]}>
        {optionsFrom(options)}
      </NativeSelect>
    </Field>
  );
  return (
    <div className="grid grid-cols-2 gap-3">
      {Object.entries(TEXTS).map(([name, label]) => (
        <Field key={name} label={label}>
          <Input name={name} autoComplete="off" defaultValue={settings[name as keyof typeof TEXTS]} />
        </Field>
      ))}
      {select('formality', 'Formality', FORMALITIES)}
      {select('direction', 'Direction', DIRECTIONS)}
      {!isSource && (
        <>
          {select('reviewPolicy', 'People read', POLICIES)}
          <Field label="Sample, in percent">
            <Input name="samplePercent" type="number" min={0} max={100} defaultValue={settings.samplePercent} />
          </Field>
        </>
      )}
    </div>
  );
}
