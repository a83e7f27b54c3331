import { expect, type Locator, type Page } from '@playwright/test';

/** Presses a button of the open dialog, once any estimate is shown, and waits for the dialog to close. */
export async function confirm(page: Page, name: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}

/** Waits until React has taken over the server's HTML. Before that, a control does not answer. */
export async function awake(control: Locator) {
  const isHydrated = () =>
    control.evaluate((element) => Object.keys(element).some((key) => key.startsWith('__reactProps')));
  await expect.poll(isHydrated, { intervals: [20] }).toBe(true);
}

/** Presses the button with exactly this name. */
export function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).click();
}
