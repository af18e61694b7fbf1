import type { LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const onPath = (): string | undefined =>
  NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)),
  ).find((file) => existsSync(file));

/** The browser in `CHROMIUM`, or else on the path, or else the one that Playwright installed. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM || onPath(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false };
