import { createAuthClient } from 'better-auth/client';

const REFUSALS: Record<number, string> = {
  400: 'That is not an email address; check it and try again.',
  401: 'The email address or the password is wrong; check both and try again.',
  403: 'Forge does not know this address as its own; set FORGE_URL to it and start Forge again.',
  423: 'This account is locked; ask an administrator to unlock it.',
  429: 'There have been too many attempts; wait up to 15 minutes, use a browser that you have signed in with before, or ask for a reset link.',
};

function check({ error }: { error: { status: number } | null }): void {
  if (error) throw new Error(REFUSALS[error.status] ?? 'Forge could not do that; see its log and try again.');
}

// Both end by loading a page, so that nothing cached or kept for one person is shown to the next.

export async function signIn(email: string, password: string, next: string, pass?: string): Promise<void> {
  const body = { email: email.trim(), password, pass };
  check(await createAuthClient().signIn.email(body));
  location.replace(next);
}

export async function signOut(): Promise<void> {
  check(await createAuthClient().signOut());
  sessionStorage.clear();
  location.assign('/sign-in');
}
