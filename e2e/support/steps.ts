import { expect, type Page } from '@playwright/test';

/** Presses a button of the open dialog, once any estimate is shown, and waits for the dialog to close. */
export async function confirm(page: Page, name: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}
