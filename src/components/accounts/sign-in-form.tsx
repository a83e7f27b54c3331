'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { signIn } from './session';

export function SignInForm({ next }: { next: string }): ReactNode {
  const enter = useMutation({
    mutationFn: (fields: FormData) => signIn(textOf(fields, 'email'), textOf(fields, 'password'), next),
    meta: { toast: false },
  });
  // `method` keeps the password out of the address if the form is sent before its script has loaded.
  return (
    <form method="post" className="grid gap-4" onSubmit={withFields(enter.mutate)}>
      <Field label="Email">
        <Input name="email" type="email" autoComplete="username" required />
      </Field>
      <Field label="Password">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
      <ErrorAlert error={enter.error} />
      <Button size="lg" disabled={enter.isPending || enter.isSuccess}>
        Sign in
      </Button>
    </form>
  );
}
