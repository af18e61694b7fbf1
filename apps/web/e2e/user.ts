import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_PRESS_MS, DRIFT } from '../src/presses/press.js';

export const OVER = /wins$|^Draw$/;

/** Someone at the app, who taps on a phone and clicks elsewhere. */
export class User {
  #browser?: CDPSession;
  #lastPress = { x: 0, y: 0, time: -Infinity };

  constructor(
    readonly page: Page,
    readonly site: string,
    readonly touches: boolean,
  ) {}

  get status(): Locator {
    return this.page.getByRole('status');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  /** The buttons of the move list. */
  get moves(): Locator {
    return this.page.getByRole('region', { name: 'Moves' }).locator('[data-at]');
  }

  get scores(): Locator {
    return this.page.getByRole('list', { name: 'Players' }).locator('.score');
  }

  get players(): Locator {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  }

  get clocks(): Locator {
    return this.page.getByRole('timer');
  }

  /** The line under the status. */
  get news(): Locator {
    return this.page.locator('.status .detail');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole('main').getByRole('link', { name });
  }

  /** The button of a square or a piece. */
  target(move: string): Locator {
    return this.page.locator(`button[aria-label^="${move},"]`);
  }

  async open(hash = ''): Promise<void> {
    await this.page.goto(this.site + hash);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  async press(what: string | RegExp | Locator, options: { force?: boolean } = {}): Promise<void> {
    const locator = typeof what === 'string' || what instanceof RegExp ? this.button(what) : what;
    const point = await this.aim(locator);
    await (this.touches ? locator.tap(options) : locator.click(options));
    this.#lastPress = { ...point, time: performance.now() };
  }

  /** Presses a button that asks first, and says yes. */
  async confirm(what: string | Locator, answer = what as string): Promise<void> {
    await this.press(what);
    await this.press(this.dialog.getByRole('button', { name: answer, exact: true }));
  }

  /** Finds the centre of a control, and waits until a press there is not part of a double press. */
  async aim(locator: Locator): Promise<{ x: number; y: number }> {
    const point = await locator.evaluate((control) => {
      control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const { x, y, time } = this.#lastPress;
    const left = time + DOUBLE_PRESS_MS - performance.now();
    if (left > 0 && Math.hypot(point.x - x, point.y - y) <= 2 * DRIFT) await sleep(left);
    return point;
  }

  /**
   * Taps or clicks twice, with a little drift. The events carry their own times, 150 ms apart, so
   * they make a double press however busy the machine is.
   */
  async doublePress(what: string | Locator): Promise<void> {
    const point = await this.aim(typeof what === 'string' ? this.button(what) : what);
    const browser = (this.#browser ??= await this.page.context().newCDPSession(this.page));
    const start = Date.now() / 1000;
    for (const count of [1, 2]) {
      const timestamp = start + 0.15 * (count - 1);
      const at = { x: point.x + 2 * (count - 1), y: point.y + 2 * (count - 1) };
      if (this.touches) {
        const touch = (type, touchPoints) =>
          browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
        await touch('touchStart', [at]);
        await touch('touchEnd', []);
      } else {
        for (const type of ['mousePressed', 'mouseReleased'] as const) {
          const click = { type, ...at, timestamp, button: 'left', clickCount: count } as const;
          await browser.send('Input.dispatchMouseEvent', click);
        }
      }
      if (count === 1) await sleep(150);
    }
    // What the press opens may have to be fetched first.
    await this.page.locator('html:not([data-fetching])').waitFor();
    await this.nextFrame();
    this.#lastPress = { ...point, time: performance.now() };
  }

  /** Waits until the page has drawn what has happened so far. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** Makes every page from now on fail to store, as a browser does that blocks the site's data. */
  async blockStorage(): Promise<void> {
    await this.page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('access is denied', 'SecurityError');
        },
      }),
    );
  }

  /** Imports a game as a link would name it, so that it is in the history. */
  async keep(link: string): Promise<void> {
    const [game, moves] = link.split('&moves=');
    await this.open();
    await this.drop(`[Game "${game}"] ${moves}`);
    await this.status.waitFor();
  }

  /** Drops a file with this text on the page. */
  async drop(text: string): Promise<void> {
    // A page that has just loaded hears no drop until it is drawn.
    await this.page.locator('h1').first().waitFor({ state: 'attached' });
    await this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'game.inarow'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, text);
  }

  /** Plays moves, with the second tap that a dense board asks for. */
  async play(...moves: string[]): Promise<void> {
    for (const move of moves) {
      // Counting does not wait, and a page that has just loaded may have drawn nothing yet.
      await this.target(move).waitFor();
      const played = await this.moves.count();
      await this.press(this.target(move));
      const asked = this.page.getByText(`Tap ${move} again`);
      await expect(this.moves.nth(played).or(asked)).toBeVisible();
      if (await asked.isVisible()) await this.press(this.target(move));
      await expect(this.moves.nth(played)).toHaveText(move);
    }
  }

  /** Presses a move on a board that lists none, twice if it is dense. */
  async attempt(move: string): Promise<void> {
    await this.press(this.target(move));
    if (await this.page.getByText(`Tap ${move} again`).isVisible())
      await this.press(this.target(move));
  }

  /** Plays the first legal move whenever a person is to move, until the round ends. */
  async finishRound(): Promise<void> {
    const legal = this.page.locator('[data-move].playable').first();
    const result = this.status.filter({ hasText: OVER });
    for (;;) {
      await this.page.locator('[data-move].playable, .result [role=status]').first().waitFor();
      if (await result.isVisible()) return;
      await this.play((await legal.getAttribute('data-move'))!);
    }
  }

  async choose(label: string, within: Locator = this.dialog): Promise<void> {
    await this.press(within.getByRole('radio', { name: label, exact: true }));
  }

  /** Opens the New Game form on a game, with the given kind of player in each seat. */
  async setUp(game: string, ...seats: string[]): Promise<void> {
    await this.press('New game');
    await this.choose(game);
    await this.seat(...seats);
  }

  async seat(...kinds: string[]): Promise<void> {
    for (const [at, kind] of kinds.entries()) {
      await this.choose(kind, this.dialog.getByRole('group', { name: `Player ${at + 1}` }));
    }
  }

  async chooseMode(mode: number): Promise<void> {
    await this.dialog.waitFor();
    const radio = this.dialog.getByRole('radio', { name: `Mode ${mode}:` });
    if (!(await radio.isVisible())) await this.press(this.dialog.getByText('Seven modes'));
    await this.press(radio);
  }

  /** Makes an online match, after `fill` has changed the form, and gives its link. */
  async invite(name: string, fill?: () => Promise<void>): Promise<string> {
    await this.open();
    await this.press('Invite a friend online');
    await this.dialog.getByLabel('Your name').fill(name);
    await fill?.();
    await this.press('Create link');
    return this.page.getByLabel('Link to this match').inputValue();
  }

  /** Opens the link of a match, or its part from `#` on, and takes a seat. */
  async join(link: string, name: string): Promise<void> {
    await this.page.goto(new URL(link, this.site).href);
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
    await expect(this.players.filter({ hasText: 'You' })).toBeVisible();
  }

  async keepName(name: string, passphrase: string): Promise<void> {
    await this.#submit('Keep your name', name, passphrase);
  }

  async signIn(name: string, passphrase: string): Promise<void> {
    await this.#submit('Sign in', name, passphrase);
  }

  async #submit(title: string, name: string, passphrase: string): Promise<void> {
    await this.open('#/account');
    const form = this.page.getByRole('form', { name: title });
    await form.getByLabel('Name', { exact: true }).fill(name);
    for (const field of await form.getByLabel('Passphrase').all()) await field.fill(passphrase);
    await this.press(title);
  }

  /** Starts a game from the New Game form. */
  async start(game: string, ...seats: string[]): Promise<void> {
    await this.setUp(game, ...seats);
    await this.press('Start');
  }
}
