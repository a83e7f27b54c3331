'use client';

import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SecretDialog } from '@/components/accounts/secret-dialog';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { LanguageLabel } from '@/components/shared/language-label';
import { useProjectCameFrom } from '@/components/shell/way-back';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { type Role, ROLES } from '@/domain/access';
import { ROLE_TEXTS } from './roles';

interface GrantDialogProps {
  /** Empty invites someone new. */
  email: string;

  onClose: () => void;
}

export function GrantDialog({ email, onClose }: GrantDialogProps): ReactNode {
  const trpc = useTRPC();
  const projects = useQuery(trpc.projects.list.queryOptions()).data ?? [];
  const [role, setRole] = useState<Role>('editor');
  const [chosen, setChosen] = useState(useProjectCameFrom());
  const project = projects.find(({ slug }) => slug === chosen) ?? projects[0];
  const described = useQuery(trpc.projects.bySlug.queryOptions(project ? { slug: project.slug } : skipToken));
  const grant = useMutation(
    trpc.people.grant.mutationOptions({ meta: { toast: false }, onSuccess: (link) => link ?? onClose() }),
  );
  if (grant.data) {
    const description = 'Send this link to the person yourself. It works once, for seven days.';
    return <SecretDialog title="Invitation link" description={description} secret={grant.data} onClose={onClose} />;
  }
  return (
    <ConfirmDialog
      title={email ? 'Give a role' : 'Invite someone'}
      description="Someone with an account has the role at once, in place of their role in that project. For anyone else you get a link."
      confirmLabel={email ? 'Give the role' : 'Invite'}
      pending={grant.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        grant.mutate({
          email: textOf(fields, 'email'),
          role,
          projectId: project?.id,
          languages: fields.getAll('language') as string[],
        })
      }
    >
      <Field label="Email">
        <Input name="email" type="email" defaultValue={email} readOnly={!!email} required />
      </Field>
      <Field label="Role" hint={ROLE_TEXTS[role].hint}>
        <NativeSelect value={role} onChange={({ target }) => setRole(target.value as Role)}>
          {ROLES.map((name) => (
            <option key={name} value={name}>
              {ROLE_TEXTS[name].name}
            </option>
          ))}
        </NativeSelect>
      </Field>
      {role !== 'administrator' && (
        <Field label="Project">
          <NativeSelect value={project?.slug} onChange={({ target }) => setChosen(target.value)}>
            {projects.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </NativeSelect>
        </Field>
      )}
      {role === 'reviewer' && (
        <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-3">
          <legend className="mb-2 font-medium">Languages</legend>
          {described.data?.languages.map(({ code }) => (
            <Field key={code} inline label={<LanguageLabel code={code} />}>
              <Checkbox name="language" value={code} />
            </Field>
          ))}
        </fieldset>
      )}
      <ErrorAlert error={grant.error} />
    </ConfirmDialog>
  );
}
