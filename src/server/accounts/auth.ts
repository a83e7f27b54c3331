import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import { sha256 } from '@/domain/hash';
import type { Runtime } from '@/server/runtime';
import { type Caller, loadCaller } from './load-caller';
import { comesFromConsole, isTooLargeForStranger } from './request-checks';
import { guardSignIn } from './sign-in';

interface Auth {
  /** Answers the requests below /api/auth. */
  handle(request: Request): Promise<Response>;
  callerOf(headers: Headers): Promise<Caller | undefined>;
}

const SESSION_SECONDS = 30 * 86_400;
const opened = new WeakMap<Runtime, Auth>();

function openAuth(runtime: Runtime): Auth {
  const { db, settings, secret, log } = runtime;
  const auth = betterAuth({
    baseURL: settings.consoleUrl,
    secret,
    database: prismaAdapter(db, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    trustedOrigins: (request) =>
      request && comesFromConsole(settings, request.headers) ? [request.headers.get('origin')] : [],
    // Its limit goes by address; `guardSignIn` goes by account.
    rateLimit: { enabled: false },
    advanced: {
      // A client can claim any address in a header, so none is recorded.
      ipAddress: { ipAddressHeaders: [] },
      // Cookies ignore ports, so two installations on one machine need different names.
      cookiePrefix: `forge-${sha256(settings.consoleUrl).slice(0, 8)}`,
      disableOriginCheck: false,
    },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level === 'error' ? 'error' : 'info'](message) },
  });
  return {
    async handle(request) {
      if (isTooLargeForStranger(request.headers)) return new Response(null, { status: 413 });
      const { pathname } = new URL(request.url);
      if (pathname === '/api/auth/sign-in/email') return guardSignIn(runtime, request, auth.handler);
      // better-auth's other endpoints would change accounts without Forge's rules.
      return pathname === '/api/auth/sign-out' ? auth.handler(request) : new Response(null, { status: 404 });
    },
    async callerOf(headers) {
      const found = await auth.api.getSession({ headers });
      return found ? loadCaller(db, found.user.id, { sessionId: found.session.id }) : undefined;
    },
  };
}

export function authOf(runtime: Runtime): Auth {
  if (!opened.has(runtime)) opened.set(runtime, openAuth(runtime));
  return opened.get(runtime)!;
}
