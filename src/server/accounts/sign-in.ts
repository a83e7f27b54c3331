import { parseCookies } from 'better-auth/cookies';
import { z } from 'zod';
import { sha256 } from '@/domain/hash';
import type { SignInOutcome } from '@/generated/prisma/enums';
import type { Db } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { attemptKey, forgetAttempts, type Limit, PASSWORD_LIMIT, takeAttempt } from './attempts';
import { browserOf, issuePass } from './browser-pass';
import { emailSchema, inDays } from './credentials';

/** Checking a password is slow by design, so browsers without a pass also share one limit across all accounts. */
const STRANGERS_LIMIT: Limit = { most: 60, seconds: 60 };
const HISTORY_DAYS = 90;
const PASS_SECONDS = 365 * 86_400;

const attemptSchema = z.object({ email: emailSchema, pass: z.string().optional() });

async function recordSignIn(db: Db, userId: string, outcome: SignInOutcome, headers: Headers): Promise<void> {
  await db.signIn.deleteMany({ where: { userId, createdAt: { lt: inDays(-HISTORY_DAYS) } } });
  await db.signIn.create({ data: { userId, outcome, userAgent: headers.get('user-agent')?.slice(0, 300) } });
}

/** Puts limits, locks and the history around `signIn`. An address with no account is answered like any other. */
export async function guardSignIn(
  runtime: Runtime,
  request: Request,
  signIn: (request: Request) => Promise<Response>,
): Promise<Response> {
  const { db, settings } = runtime;
  const sent: unknown = await request.json().catch(() => null);
  const attempt = attemptSchema.safeParse(sent).data;
  if (!attempt) return new Response(null, { status: 400 });
  const { email } = attempt;
  const user = await db.user.findUnique({ where: { email } });
  const cookie = `forge-pass-${sha256(`${settings.consoleUrl} ${email}`).slice(0, 12)}`;
  const pass = attempt.pass ?? parseCookies(request.headers.get('cookie') ?? '').get(cookie) ?? '';
  const browser = await browserOf(runtime, user?.id ?? '', pass);
  const key = attemptKey(email, browser);
  const mayTry =
    (browser || (await takeAttempt(db, 'strangers', STRANGERS_LIMIT))) && (await takeAttempt(db, key, PASSWORD_LIMIT));
  if (!mayTry) return new Response(null, { status: 429 });

  // A new request, because collecting a `clone()` can cancel the original's body in Node 20.
  const { url, method, headers } = request;
  const response = await signIn(new Request(url, { method, headers, body: JSON.stringify(sent) }));
  if (!user) return response;
  if (!response.ok) {
    if (response.status === 401) await recordSignIn(db, user.id, 'wrong_password', headers);
    return response;
  }
  await recordSignIn(db, user.id, user.isLocked ? 'locked' : 'signed_in', headers);
  if (user.isLocked) {
    await db.session.deleteMany({ where: { userId: user.id } });
    return new Response(null, { status: 423 });
  }
  await forgetAttempts(db, key);
  const secure = settings.consoleUrl.startsWith('https:') ? '; Secure' : '';
  response.headers.append(
    'set-cookie',
    `${cookie}=${await issuePass(runtime, user.id)}; Max-Age=${PASS_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Strict${secure}`,
  );
  return response;
}
