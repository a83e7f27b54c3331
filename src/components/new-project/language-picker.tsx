import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { unique } from '@/domain/collections';
import { counted } from '@/domain/format';
import { canonicalLanguageCode, DEFAULT_LANGUAGE_CODES, languageName } from '@/domain/languages';
import { type Draft, languagesOf } from './draft';

export function LanguagePicker({
  draft,
  change,
}: {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}): ReactNode {
  const { source, targets } = draft;
  const chosen = languagesOf(draft);
  const sources = unique([...DEFAULT_LANGUAGE_CODES, ...chosen.flatMap((code) => canonicalLanguageCode(code) ?? [])]);
  const toggle = (code: string): void =>
    change({ targets: DEFAULT_LANGUAGE_CODES.filter((one) => targets.includes(one) !== (one === code)) });

  return (
    <details className="rounded-lg border bg-card">
      <summary className="cursor-pointer rounded-lg px-3 py-2">
        <span className="font-medium">Languages:</span> {languageName(source)}{' '}
        {chosen.length > 1 ? `and ${counted(chosen.length - 1, 'other')}` : 'only'}
      </summary>
      <div className="grid gap-4 border-t p-3">
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Source language" hint="Articles are drafted and approved in it first.">
            <NativeSelect value={source} onChange={({ target }) => change({ source: target.value })}>
              {sources.map((code) => (
                <option key={code} value={code}>
                  {languageName(code)}
                </option>
              ))}
            </NativeSelect>
          </Field>
          <Field label="Further languages" hint="Any language codes, such as ja, pt-BR.">
            <Input value={draft.others} onChange={({ target }) => change({ others: target.value })} />
          </Field>
        </div>
        <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          <legend className="mb-2 flex w-full items-center">
            <span className="flex-1 font-medium">EU languages</span>
            <Button type="button" variant="ghost" size="sm" onClick={() => change({ targets: DEFAULT_LANGUAGE_CODES })}>
              All
            </Button>
            <Button type="button" variant="ghost" size="sm" onClick={() => change({ targets: [] })}>
              None
            </Button>
          </legend>
          {DEFAULT_LANGUAGE_CODES.map((code) => (
            <Field key={code} inline label={<span className="font-normal">{languageName(code)}</span>}>
              <Checkbox
                checked={code === source || targets.includes(code)}
                disabled={code === source}
                onCheckedChange={() => toggle(code)}
              />
            </Field>
          ))}
        </fieldset>
      </div>
    </details>
  );
}
