'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { signIn } from './session';

/** Sets a password, with a reset link's token or else the present password, and signs in with it. */
export function PasswordForm({ token }: { token?: string }): ReactNode {
  const { accounts } = useTRPCClient();
  const save = useMutation({
    async mutationFn(fields: FormData) {
      const password = textOf(fields, 'password');
      const { email, pass } = await (token
        ? accounts.resetPassword.mutate({ token, password })
        : accounts.changePassword.mutate({ current: textOf(fields, 'current'), password }));
      await signIn(email, password, '/', pass);
    },
    meta: { toast: false, refresh: false },
  });
  return (
    <form method="post" className="grid max-w-sm gap-4" onSubmit={withFields(save.mutate)}>
      {!token && (
        <Field label="Present password">
          <Input name="current" type="password" autoComplete="current-password" required />
        </Field>
      )}
      <Field label="New password" hint="At least 10 characters.">
        <Input name="password" type="password" autoComplete="new-password" required />
      </Field>
      <ErrorAlert error={save.error} />
      <Button className="justify-self-start" disabled={save.isPending || save.isSuccess}>
        Set the password
      </Button>
    </form>
  );
}
