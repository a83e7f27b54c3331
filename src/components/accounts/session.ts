import { createAuthClient } from 'better-auth/client';

const REFUSALS: Record<number, string> = {
  400: 'That is not an email address; check it and try again.',
  401: 'The email address or the password is wrong; check both and try again.',
  403: 'Forge does not know this address as its own; set FORGE_URL to it and start Forge again.',
  429: 'There have been too many attempts; wait a minute and try again.',
};

function check({ error }: { error: { status: number } | null }): void {
  if (error) throw new Error(REFUSALS[error.status] ?? 'Forge could not do that; see its log and try again.');
}

// Both end by loading a page, so that nothing cached for one person is shown to the next.

export async function signIn(email: string, password: string, next: string): Promise<void> {
  check(await createAuthClient().signIn.email({ email: email.trim(), password }));
  location.replace(next);
}

export async function signOut(): Promise<void> {
  check(await createAuthClient().signOut());
  location.assign('/sign-in');
}
