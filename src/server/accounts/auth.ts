import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import type { Person } from '@/domain/actor';
import { sha256 } from '@/domain/hash';
import type { Runtime } from '@/server/runtime';
import { comesFromConsole, isTooLargeForStranger } from './request-checks';

interface Auth {
  /** Answers the requests below /api/auth. */
  handle(request: Request): Promise<Response>;
  personOf(headers: Headers): Promise<Person | null>;
}

const SESSION_SECONDS = 30 * 86_400;
const opened = new WeakMap<Runtime, Auth>();

function openAuth({ db, settings, secret, log }: Runtime): Auth {
  const auth = betterAuth({
    baseURL: settings.consoleUrl,
    secret,
    database: prismaAdapter(db, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    trustedOrigins: (request) =>
      request && comesFromConsole(settings, request.headers) ? [request.headers.get('origin')] : [],
    rateLimit: { enabled: true, customRules: { '/sign-in/email': { window: 60, max: 10 } } },
    advanced: {
      // A client can claim any address in a header, so all of them share one limit.
      ipAddress: { ipAddressHeaders: [] },
      // Cookies ignore ports, so two installations on one machine need different names.
      cookiePrefix: `forge-${sha256(settings.consoleUrl).slice(0, 8)}`,
      disableOriginCheck: false,
    },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level === 'error' ? 'error' : 'info'](message) },
  });
  return {
    handle: async (request) =>
      isTooLargeForStranger(request.headers) ? new Response(null, { status: 413 }) : auth.handler(request),
    async personOf(headers) {
      const session = await auth.api.getSession({ headers });
      return session && { kind: 'person', id: session.user.id, name: session.user.name };
    },
  };
}

export function authOf(runtime: Runtime): Auth {
  if (!opened.has(runtime)) opened.set(runtime, openAuth(runtime));
  return opened.get(runtime)!;
}
