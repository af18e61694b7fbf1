import { expect, type Locator, type Page } from '@playwright/test';

export const OVER = /wins$|^Draw$/;

/** Someone at the app, who taps on a phone and clicks elsewhere. */
export class User {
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

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The button of a square or a piece. */
  target(move: string): Locator {
    return this.page.locator(`button[aria-label^="${move},"]`);
  }

  async open(hash = ''): Promise<void> {
    await this.page.goto(this.site + hash);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  async press(what: string | RegExp | Locator): Promise<void> {
    const locator = typeof what === 'string' || what instanceof RegExp ? this.button(what) : what;
    await (this.touches ? locator.tap() : locator.click());
  }

  /** Drops a file with this text on the page. */
  async drop(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'game.inarow'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, text);
  }

  /** Plays moves, with the second tap that a dense board asks for. */
  async play(...moves: string[]): Promise<void> {
    for (const move of moves) {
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
    const radio = this.dialog.getByRole('radio', { name: `Mode ${mode}:` });
    if (!(await radio.isVisible())) await this.press(this.dialog.getByText('Seven modes'));
    await this.press(radio);
  }

  /** Starts a game from the New Game form. */
  async start(game: string, ...seats: string[]): Promise<void> {
    await this.setUp(game, ...seats);
    await this.press('Start');
  }
}
