// Takes the README's pictures of the built app.
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { DESKTOP, launchOptions, PHONE } from '../e2e/chromium.js';
import { serveSite } from '../e2e/site.js';
import { User } from '../e2e/user.js';

interface Shot {
  readonly file: string;
  readonly screen: BrowserContextOptions;
  readonly game: string;
  readonly moves: string;
}

const SHOTS: readonly Shot[] = [
  {
    file: 'web-desktop.png',
    screen: DESKTOP,
    game: 'ultimate:won=closed',
    moves:
      'a6 c8 i5 h4 d2 b5 d6 b8 d5 b4 e1 f1 h1 f2 i6 h7 f3 g7 c2 g4 b2 f4 i2 h5 d4 a1 a2 c6 i8 i4 g2 b6 d9 a9',
  },
  {
    file: 'web-phone.png',
    screen: { ...PHONE, deviceScaleFactor: 1.5, colorScheme: 'dark' },
    game: 'quarto',
    moves: 'TWCH a4 SBQH c4 TBQD d3 SWCD b3 TWQD b1 SBCD d1 TBCH a2 SWQH',
  },
];

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  for (const { file, screen, game, moves } of SHOTS) {
    const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
    const user = new User(page, site.url, false);
    await user.open();
    await user.drop(`[Game "${game}"] [Player1 "Ada"] [Player2 "Hal"] [Bot2 "hard"] ${moves}`);
    await user.moves.last().waitFor();
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: `../../docs/images/${file}` });
  }
} finally {
  await browser.close();
  await site.close();
}
