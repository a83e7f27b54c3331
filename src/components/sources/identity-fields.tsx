import type { ReactNode } from 'react';
import { capitalized } from '@/components/shared/capitalized';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { CREDIBILITIES, type Credibility } from '@/domain/sources/vocabulary';

interface Identity {
  name: string;
  credibility: Credibility;
}

export function identityOf(fields: FormData): Identity {
  return { name: textOf(fields, 'name'), credibility: textOf(fields, 'credibility') as Credibility };
}

export function IdentityFields({ name, credibility }: Partial<Identity>): ReactNode {
  return (
    <>
      <Field label="Name">
        <Input name="name" required maxLength={120} defaultValue={name} />
      </Field>
      <Field label="Credibility">
        <NativeSelect name="credibility" defaultValue={credibility}>
          {CREDIBILITIES.map((one) => (
            <option key={one} value={one}>
              {capitalized(one)}
            </option>
          ))}
        </NativeSelect>
      </Field>
    </>
  );
}
