import type { LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const onPath = (): string | undefined =>
  NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)),
  ).find((file) => existsSync(file));

/**
 * The address bar's own pages, which each test's window would load at the cost of the whole app. The
 * list replaces Playwright's, so it also names the features that use the network by themselves.
 */
const UNWANTED = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIReloadButton', 'InitialWebUI'],
  ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess', 'PaintHolding'],
  ...['MediaRouter', 'DialMediaRouteProvider', 'OptimizationHints', 'Translate', 'HttpsUpgrades'],
  ...[
    'HttpsFirstBalancedModeAutoEnable',
    'NetworkTimeServiceQuerying',
    'AimEnabled',
    'LensOverlay',
  ],
];

/** The browser in `CHROMIUM`, or else on the path, or else the one that Playwright installed. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM || onPath(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    `--disable-features=${UNWANTED.join()}`,
  ],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false };
