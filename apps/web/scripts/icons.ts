// Draws the PNG icons in public/ from icon.svg.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from '../e2e/chromium.js';

const ICONS = [
  { file: 'icon-192.png', side: 192, style: '' },
  { file: 'icon-512.png', side: 512, style: '' },
  // Phones cut this one to a shape of their own, so it fills the square and keeps to the middle.
  { file: 'icon-full.png', side: 512, style: 'background: #10323a; padding: 12vw' },
];

const svg = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions);
for (const { file, side, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; ${style}">${svg}</body>`);
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
