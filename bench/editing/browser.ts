import { setTimeout as pause } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { Db } from '@/server/database/client';
import { percentile, seconds } from '../support';
import { KEYS } from './seed';

const APPROVALS = 40;
/** Far less than anyone needs to read a text. */
const READING_MS = 600;
const PATIENCE_MS = 10_000;

/**
 * Presses a key, and gives the milliseconds from its keydown until the frame has been drawn in which `selector` shows
 * something else: another element, or another text.
 */
async function timeKey(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((watched) => {
    const shown = (): unknown[] => [document.querySelector(watched), document.querySelector(watched)?.textContent];
    const before = shown();
    const elapsed = new Promise<number>((resolve) => {
      const timeFrom = ({ timeStamp }: Event): void => {
        const look = (): void => {
          const now = shown();
          // A task that is queued in a frame's callback runs once that frame is painted.
          if (now[0] && now.some((part, at) => part !== before[at]))
            setTimeout(() => resolve(performance.now() - timeStamp));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      };
      addEventListener('keydown', timeFrom, { once: true, capture: true });
    });
    return { elapsed };
  }, selector);
  await page.keyboard.press(key);
  const unanswered = pause(PATIENCE_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error(`The key ${key} changed nothing.`)),
  );
  return Promise.race([watch.evaluate(({ elapsed }) => elapsed), unanswered]);
}

async function repeat(count: number, pauseMs: number, time: () => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await pause(pauseMs);
    times.push(await time());
  }
  return times;
}

const CURRENT = 'li[aria-current=true]';

export async function timeApprovals(page: Page, db: Db, path: string): Promise<Record<string, number>> {
  const approved = (): Promise<number> => db.reviewItem.count({ where: { status: 'approved' } });
  const before = await approved();
  await page.goto(`${path}/review`);
  await page.locator('tbody a').first().click();
  await expect(page.locator(CURRENT)).toBeFocused();
  const times = await repeat(APPROVALS, READING_MS, () => timeKey(page, 'a', 'ol[aria-label=Blocks] > li:last-child'));
  await expect.poll(approved).toBe(before + APPROVALS);
  return {
    'approve to next text, median ms': percentile(times, 0.5),
    'approve to next text, p95 ms': percentile(times, 0.95),
  };
}

export async function timeStringFile(page: Page, path: string, pageId: number): Promise<Record<string, number>> {
  const opening = await seconds(async () => {
    await page.goto(`${path}/review/${pageId}`);
    await expect(page.locator(CURRENT)).toBeFocused({ timeout: 30_000 });
  });
  await pause(2000);
  const steps = await repeat(40, 30, () => timeKey(page, 'j', CURRENT));
  await page.keyboard.press('Shift+G');
  await expect(page.locator(CURRENT)).toContainText(`key${KEYS - 1}`);
  await page.keyboard.press('e');
  const letters = await repeat(40, 30, () => timeKey(page, 'x', `${CURRENT} textarea`));
  return {
    '5,000 keys, opening ms': opening * 1000,
    '5,000 keys, next block, p95 ms': percentile(steps, 0.95),
    '5,000 keys, typing a letter, p95 ms': percentile(letters, 0.95),
  };
}
