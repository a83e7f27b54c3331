import { createHmac } from 'node:crypto';
import { sha256 } from '@/domain/hash';
import type { Runtime } from '@/server/runtime';
import { newToken, passwordHashOf } from './credentials';

// A pass shows that a browser has known an account's present password. It signs nobody in: it only gives the browser a
// count of attempts of its own, so that a stranger's guesses cannot lock it out.

async function passOf({ db, secret }: Runtime, userId: string, browser: string): Promise<string> {
  const signed = `browser pass ${userId} ${await passwordHashOf(db, userId)} ${browser}`;
  return `${browser}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

export function issuePass(runtime: Runtime, userId: string): Promise<string> {
  return passOf(runtime, userId, newToken().token);
}

/** The browser that a pass names, if it is genuine. */
export async function browserOf(runtime: Runtime, userId: string, pass: string): Promise<string | undefined> {
  const browser = pass.split('.')[0]!;
  return sha256(pass) === sha256(await passOf(runtime, userId, browser)) ? browser : undefined;
}
