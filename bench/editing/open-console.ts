import { chromium, expect, type Page } from '@playwright/test';
import getPort from 'get-port';
import { POLICY } from '@/domain/actor';
import { setQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { launchForge } from '@tests/support/launch-forge';
import { findChromium } from '../../scripts/chromium.js';

export const ADMINISTRATOR = { name: 'Editor', email: 'editor@example.org', password: 'a long bench password' };

/** Starts the built console on this runtime's database, with the queue paused, and signs a browser in. */
export async function withConsole<Result>(
  { db, settings }: Runtime,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  await setQueuePaused(db, POLICY, true);
  const port = String(await getPort());
  const { child, output, finished } = launchForge(['start'], { FORGE_HOME: settings.home, PORT: port });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await expect.poll(() => output.stdout + output.stderr, { timeout: 90_000 }).toContain('Forge is running');
    const page = await browser.newPage({ baseURL: `http://127.0.0.1:${port}`, viewport: { width: 1280, height: 800 } });
    // tsx names functions with a helper, which those that run in the browser would lack.
    await page.addInitScript('window.__name = (named) => named');
    await expect(await page.request.post('/api/auth/sign-in/email', { data: ADMINISTRATOR })).toBeOK();
    return await work(page);
  } finally {
    await browser.close();
    child.kill();
    await finished;
  }
}
