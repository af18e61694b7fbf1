// Takes the README's pictures of the built app.
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { DESKTOP, launchOptions, PHONE } from '../e2e/chromium.js';
import { Server } from '../e2e/command.js';
import { meet, Rival } from '../e2e/rival.js';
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

const ONLINE_MOVES = 'h8 i9 i7 g9 h9 h7 j8 g8 g10 f7 i10 e6 d5 g7'.split(' ');

const STUDY = `[Game "gomoku"] [Study "Ideas for Friday"] h8 i9 i7 g9 (h7 g7 (j8 k9) j6) (g8?! h9)
  h9 h7 j8! {Black builds on two diagonals at once.} g8 (k9 g10) g10 f7 i10 e6 d5 g7`;

async function shoot({ page }: User, file: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `../../docs/images/${file}` });
}

async function showStudy(user: User): Promise<void> {
  await user.open();
  await user.drop(STUDY);
  await user.press(user.page.locator('[data-path="h8 i9 i7 g9 h9 h7 j8"]'));
  await user.press('Move numbers');
  await user.page.getByText(/^Depth \d\d/).waitFor();
}

async function playOnline(user: User): Promise<void> {
  const rival = await meet(user, { game: 'gomoku', clock: '3+2' });
  for (const [at, move] of ONLINE_MOVES.entries()) {
    await (at % 2 === 0 ? user.play(move) : rival.playAfter(at, move));
    await user.moves.nth(at).waitFor();
  }
  await rival.act('draw');
  await user.button('Accept draw').waitFor();
}

/** A lobby with a seek, a slow game that waits, and a tournament. */
async function fillLobby(user: User, other: User): Promise<void> {
  const marta = await Rival.named(user.site, 'Marta');
  await marta.host({ name: 'Friday cup', game: 'gomoku', size: 8, levels: ['hard'] });
  await meet(user, { game: 'quarto', clock: '3d' });
  await other.open('#/lobby');
  await other.page.getByLabel('Your name').fill('Kenji');
  await other.press('5+3 5 min');
  await user.open('#/lobby');
  await user.press('Dismiss');
  await user.link('Your turn').waitFor();
  await user.button(/^Kenji/).waitFor();
}

const server = await new Server().start();
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  for (const { file, screen, game, moves } of SHOTS) {
    const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
    const user = new User(page, site.url, false);
    await user.open();
    await user.drop(`[Game "${game}"] [Player1 "Ada"] [Player2 "Hal"] [Bot2 "hard"] ${moves}`);
    await user.moves.last().waitFor();
    await shoot(user, file);
  }
  const student = new User(
    await browser.newPage({ ...DESKTOP, reducedMotion: 'reduce' }),
    site.url,
    false,
  );
  await showStudy(student);
  await shoot(student, 'web-study.png');
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  const user = new User(page, server.url, true);
  await playOnline(user);
  await shoot(user, 'web-online.png');
  const visitor = async (): Promise<User> =>
    new User(await browser.newPage({ viewport: { width: 1200, height: 750 } }), server.url, false);
  const member = await visitor();
  await fillLobby(member, await visitor());
  await shoot(member, 'web-lobby.png');
} finally {
  await browser.close();
  await site.close();
  await server.close();
}
