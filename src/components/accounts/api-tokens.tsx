'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { type Access, PERMISSIONS, roleHas, SCOPES } from '@/domain/access';
import { Row, Rows } from './rows';
import { SecretDialog } from './secret-dialog';
import { useProjectNames } from './use-project-names';

export function ApiTokens({ account }: { account: Outputs['accounts']['mine'] }): ReactNode {
  const [isMaking, setMaking] = useState(false);
  const revoke = useMutation(useTRPC().accounts.revokeToken.mutationOptions());
  const projects = useProjectNames();
  return (
    <Section
      title="API tokens"
      description="A token lets a program act as you, within its scopes."
      actions={
        <Button variant="outline" onClick={() => setMaking(true)}>
          New token
        </Button>
      }
    >
      <Rows>
        {account.tokens.map(({ id, name, projectId, scopes, usedAt, expiresAt }) => (
          <Row key={id} title={name} detail={`${projects.get(projectId) ?? 'All your projects'}: ${scopes.join(', ')}`}>
            <span className="text-xs text-muted-foreground">
              {usedAt ? (
                <>
                  Used <RelativeTime date={usedAt} />
                </>
              ) : (
                'Never used'
              )}
              , expires <RelativeTime date={expiresAt} />
            </span>
            <Button variant="outline" onClick={() => revoke.mutate({ id })}>
              Revoke
            </Button>
          </Row>
        ))}
      </Rows>
      {isMaking && <NewToken access={account.access} onClose={() => setMaking(false)} />}
    </Section>
  );
}

function NewToken({ access, onClose }: { access: Access; onClose: () => void }): ReactNode {
  const create = useMutation(useTRPC().accounts.createToken.mutationOptions({ meta: { toast: false } }));
  const projects = useProjectNames();
  const offered = SCOPES.filter(
    (scope) => access.isAdministrator || access.memberships.some(({ role }) => roleHas(role, scope)),
  );
  if (create.data) {
    return (
      <SecretDialog title="API token" description="Send it as a Bearer token." secret={create.data} onClose={onClose} />
    );
  }
  return (
    <ConfirmDialog
      title="New token"
      description="It can never do more than your own role allows."
      confirmLabel="Make the token"
      pending={create.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        create.mutate({
          name: textOf(fields, 'name'),
          projectId: Number(textOf(fields, 'project')) || null,
          days: Number(textOf(fields, 'days')),
          scopes: offered.filter((scope) => fields.has(scope)),
        })
      }
    >
      <Field label="Name">
        <Input name="name" required />
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label="Project">
          <NativeSelect name="project">
            <option value="">All your projects</option>
            {[...projects].map(([id, name]) => (
              <option key={id} value={id!}>
                {name}
              </option>
            ))}
          </NativeSelect>
        </Field>
        <Field label="Days until it expires">
          <Input name="days" type="number" min={1} max={365} defaultValue={90} required />
        </Field>
      </div>
      <fieldset className="grid max-h-64 gap-2 overflow-y-auto">
        <legend className="mb-2 font-medium">Scopes</legend>
        {offered.map((scope) => (
          <Field key={scope} inline label={scope} hint={`May ${PERMISSIONS[scope][1]}.`}>
            <Checkbox name={scope} defaultChecked={scope === 'project:read'} />
          </Field>
        ))}
      </fieldset>
      <ErrorAlert error={create.error} />
    </ConfirmDialog>
  );
}
