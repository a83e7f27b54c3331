import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  // The specs share one running Forge.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
