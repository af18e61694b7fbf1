import { defineConfig } from '@playwright/test';
import { DESKTOP, launchOptions, PHONE } from './e2e/chromium.js';

/** Firefox and WebKit, which have drivers of their own. */
const OTHER_BROWSERS = '**/other-browsers/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // Only guards against hangs: no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: [['list'], ['json', { outputFile: 'reports/e2e.json' }]],
  use: {
    launchOptions,
    actionTimeout: 30_000,
    // A fresh profile would fetch the whole site again for each test. The offline tests allow it.
    serviceWorkers: 'block',
    // Playwright waits for what moves to come to rest. The test of motion turns it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    { name: 'phone', use: PHONE, grepInvert: /@desktop/, testIgnore: OTHER_BROWSERS },
    { name: 'desktop', use: DESKTOP, grepInvert: /@phone/, testIgnore: OTHER_BROWSERS },
    { name: 'other-browsers', testMatch: OTHER_BROWSERS },
  ],
});
