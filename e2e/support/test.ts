import { readFileSync } from 'node:fs';
import { type BrowserContextOptions, expect, type Page, test as base } from '@playwright/test';
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';
import type Axe from 'axe-core';
import superjson from 'superjson';
import type { Person } from '@/domain/actor';
import { createFirstAdministrator } from '@/server/accounts/create-first-administrator';
import { openRuntime, type Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import type { AppRouter } from '@/trpc/root';
import { useLocalDatabase as joinLocalDatabase } from '@cli/postgres/local-database';
import { launchForge } from '@tests/support/launch-forge';
import { scratchFolder } from '@tests/support/scratch';
import { startForge } from './forge-process';

export { expect };

export const ADMINISTRATOR = { name: 'Editor', email: 'editor@example.org', password: 'a long test password' };

export interface Forge {
  url: string;
  /** For seeding and checking. Every spec shares the database, so each makes projects of its own. */
  runtime: Runtime;
  /** The person whom `page` is signed in as. */
  actor: Person;
  /** The console's procedures, as that person in another browser. */
  api: TRPCClient<AppRouter>;
  storageState: BrowserContextOptions['storageState'];
  /** A new folder that is removed at the end. */
  folder(): string;
  /** Runs another `forge` command, such as `['run', '--demo', …]`, against the same database. */
  run(args: string[], variables?: Record<string, string>): ReturnType<typeof launchForge>['finished'];
}

/** `page` is signed in to a running Forge, and fails its test if a script on it throws. */
export const test = base.extend<object, { forge: Forge }>({
  forge: [
    async ({ playwright }, provide) => {
      const started = await startForge();
      const { url, variables } = started;
      started.child.stderr.pipe(process.stderr);
      const settings = readSettings(variables);
      const database = await joinLocalDatabase(settings.home);
      const runtime = openRuntime(settings, database.url);
      try {
        const token = new URL(started.setupLink!).searchParams.get('token')!;
        await createFirstAdministrator(runtime.db, { token, ...ADMINISTRATOR });
        const { id, name } = await runtime.db.user.findFirstOrThrow();
        const client = await playwright.request.newContext();
        await expect(await client.post(`${url}/api/auth/sign-in/email`, { data: ADMINISTRATOR })).toBeOK();
        const storageState = await client.storageState();
        const cookie = storageState.cookies.map((one) => `${one.name}=${one.value}`).join('; ');
        const link = httpLink<AppRouter>({
          url: `${url}/api/trpc`,
          transformer: superjson,
          headers: { cookie, origin: url },
        });
        await provide({
          url,
          runtime,
          actor: { kind: 'person', id, name },
          api: createTRPCClient<AppRouter>({ links: [link] }),
          storageState,
          folder: () => scratchFolder(settings.home),
          run: (args, extra) => launchForge(args, { ...variables, ...extra }).finished,
        });
      } finally {
        await runtime.db.$disconnect();
        await database.release();
        await started.stop();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ forge }, provide) => provide(forge.url),
  storageState: ({ forge }, provide) => provide(forge.storageState),
  page: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
declare const axe: typeof Axe;

/** Runs axe on the open dialog, or else on the page. */
export async function expectAccessible(page: Page, runOnly?: string[]) {
  // Loading axe costs more than running it, so a document gets it once.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${AXE_SOURCE};0`);
  const found = await page.evaluate(
    async (options) => {
      const { violations } = await axe.run([...document.querySelectorAll('[role=dialog]')].at(-1) ?? document, {
        ...options,
        resultTypes: ['violations'],
        iframes: false,
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    runOnly ? { runOnly } : {},
  );
  expect(found).toEqual([]);
}
