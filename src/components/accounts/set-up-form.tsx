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

/** Makes the first administrator or, given the address that was invited, that person's account. */
export function SetUpForm({ token, invited }: { token: string; invited?: string }): ReactNode {
  const trpc = useTRPCClient();
  const create = useMutation({
    async mutationFn(fields: FormData) {
      const [email, password] = [textOf(fields, 'email'), textOf(fields, 'password')];
      const account = { token, name: textOf(fields, 'name'), email, password };
      await (invited ? trpc.accounts.join : trpc.accounts.setUp).mutate(account);
      await signIn(email, password, '/');
    },
    meta: { toast: false },
  });
  return (
    <form method="post" className="grid gap-4" onSubmit={withFields(create.mutate)}>
      <Field label="Name" hint="Shown beside what you approve and edit.">
        <Input name="name" autoComplete="name" required />
      </Field>
      <Field label="Email">
        <Input name="email" type="email" autoComplete="username" defaultValue={invited} readOnly={!!invited} required />
      </Field>
      <Field label="Password" hint="At least 10 characters.">
        <Input name="password" type="password" autoComplete="new-password" required />
      </Field>
      <ErrorAlert error={create.error} />
      <Button size="lg" disabled={create.isPending || create.isSuccess}>
        Create the account
      </Button>
    </form>
  );
}
