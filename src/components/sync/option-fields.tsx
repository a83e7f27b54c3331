'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { NativeSelect, optionsFrom } from '@/components/ui/native-select';
import { languageName } from '@/domain/languages';
import { type ConnectionKind, type Settings, WRITE_MODES } from '@/domain/sync/connections';
import { KINDS } from './kinds';

export function optionsOf(
  kind: ConnectionKind,
  fields: FormData,
): { user: string; writes?: string; status?: string; languages?: string[] } {
  return {
    user: textOf(fields, 'user'),
    ...(kind === 'git' && { writes: textOf(fields, 'writes') }),
    ...(kind === 'wordpress' && {
      status: textOf(fields, 'status'),
      languages: fields.getAll('languages') as string[],
    }),
  };
}

/** The fields that can still be changed once a connection is made. */
export function OptionFields({ kind, settings }: { kind: ConnectionKind; settings?: Settings }): ReactNode {
  const project = useProject();
  const { user, secret } = KINDS[kind];
  const blog = settings?.kind === 'wordpress' ? settings : undefined;
  const chosen = blog?.languages.length ? blog.languages : [project.sourceLanguage];
  return (
    <>
      <Field label={user.label} hint={user.hint}>
        <Input name="user" autoComplete="off" required={kind !== 'git'} defaultValue={settings?.user} />
      </Field>
      <Field label={secret.label} hint={secret.hint}>
        <Input
          name="secret"
          type="password"
          autoComplete="new-password"
          required={kind !== 'git' && !settings}
          placeholder={settings && 'Leave empty to keep the stored one'}
        />
      </Field>
      {kind === 'git' && (
        <Field label="Write approved text back">
          <NativeSelect name="writes" defaultValue={settings?.kind === 'git' ? settings.writes : undefined}>
            {optionsFrom(WRITE_MODES)}
          </NativeSelect>
        </Field>
      )}
      {kind === 'wordpress' && (
        <>
          <Field label="New posts are">
            <NativeSelect name="status" defaultValue={blog?.status}>
              <option value="publish">Published</option>
              <option value="draft">Saved as drafts</option>
            </NativeSelect>
          </Field>
          <fieldset className="grid grid-cols-3 gap-1.5">
            <legend className="mb-1.5 font-medium">Languages to post</legend>
            {project.languages.map(({ code }) => (
              <Field key={code} inline label={languageName(code)}>
                <Checkbox name="languages" value={code} defaultChecked={chosen.includes(code)} />
              </Field>
            ))}
          </fieldset>
        </>
      )}
    </>
  );
}
