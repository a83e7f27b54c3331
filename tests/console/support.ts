import superjson from 'superjson';
import { authOf } from '@/server/accounts/auth';
import { issueSetupLink } from '@/server/accounts/setup-link';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { handleRequest } from '@/trpc/handle-request';
import { appRouter } from '@/trpc/root';
import { editor, testRuntime } from '@tests/support/runtime';

export const ACCOUNT = { name: 'Editor', email: 'editor@example.org', password: 'a long test password' };

export function callerOf(runtime: Runtime, actor: typeof editor | null = editor) {
  return appRouter.createCaller({
    runtime,
    actor,
    ...(actor && { access: { isAdministrator: true, memberships: [] } }),
  });
}

export async function consoleProject() {
  const runtime = await testRuntime();
  const { db } = runtime;
  const create = async (topic: string) =>
    (await createProject(db, editor, { topic, languages: ['en', 'de'], usesDemoModel: true })).id;
  return {
    runtime,
    db,
    api: callerOf(runtime),
    projectId: await create('Home heating'),
    otherId: await create('Bees'),
  };
}

export async function setupToken(runtime: Runtime) {
  return new URL((await issueSetupLink(runtime))!).searchParams.get('token')!;
}

/** A request as a browser on the console's own page sends it. Requests are handed to the handlers; none is sent. */
function posted(path: string, body: unknown, headers: Record<string, string>) {
  return new Request(`http://127.0.0.1:3000${path}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      host: '127.0.0.1:3000',
      origin: 'http://127.0.0.1:3000',
      ...headers,
    },
    body: JSON.stringify(body),
  });
}

export function postAuth(runtime: Runtime, path: string, body: object, headers: Record<string, string> = {}) {
  return authOf(runtime).handle(posted(`/api/auth/${path}`, body, headers));
}

export async function postTrpc(runtime: Runtime, path: string, input: unknown, headers: Record<string, string> = {}) {
  const response = await handleRequest(runtime, posted(`/api/trpc/${path}`, superjson.serialize(input), headers));
  return { status: response.status, text: await response.text() };
}

/** A runtime with an administrator, and that person's session cookie. */
export async function signedIn(variables: Record<string, string> = {}) {
  const runtime = await testRuntime({ FORGE_LOG_LEVEL: 'silent', ...variables });
  await callerOf(runtime, null).accounts.setUp({ token: await setupToken(runtime), ...ACCOUNT });
  const setCookie = (await postAuth(runtime, 'sign-in/email', ACCOUNT)).headers.get('set-cookie')!;
  return { runtime, setCookie, cookie: setCookie.split(';')[0]! };
}
