import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_PRESS_MS } from '../../src/presses/press.js';
import { expect, test } from '../fixtures.js';
import { Rival } from '../rival.js';
import { DRIVERS, type Driver } from './drivers.js';

const textsOf = (driver: Driver, selector: string) =>
  driver.run(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim()),
    selector,
  );

async function waitFor(driver: Driver, selector: string) {
  await expect.poll(() => textsOf(driver, selector), selector).not.toEqual([]);
}

async function press(driver: Driver, selector: string) {
  await waitFor(driver, selector);
  await sleep(DOUBLE_PRESS_MS);
  await driver.click(selector);
}

/** Runs in the page. Notes the id of every search that a worker reports as done. */
function noteAnswers() {
  window.answers = [];
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', ({ data }) => {
        if (data.type === 'done') window.answers.push(data.id);
      });
    }
  };
}

for (const [name, launch] of Object.entries(DRIVERS)) {
  const inBrowser = test.extend<{ driver: Driver }>({
    async driver({ site }, use) {
      const driver = await launch();
      try {
        await driver.open(site.url);
        await use(driver);
      } finally {
        await driver.close();
      }
    },
  });

  inBrowser(
    `${name}: a game against a bot survives a reload, and is reviewed`,
    async ({ driver }) => {
      await press(driver, '[aria-label="Play Tic-tac-toe"]');
      await press(driver, '[data-move=a1].playable');
      await waitFor(driver, '[data-at="2"]');
      const moves = await textsOf(driver, '[data-at]');
      await driver.reload();
      await expect.poll(() => textsOf(driver, '[data-at]')).toEqual(moves);

      for (;;) {
        await waitFor(driver, '[data-move].playable, .result');
        if ((await textsOf(driver, '.result')).length > 0) break;
        const played = (await textsOf(driver, '[data-at]')).length;
        await press(driver, '[data-move].playable');
        await waitFor(driver, `[data-at="${played + 1}"]`);
      }
      expect((await textsOf(driver, '[role=status]')).join()).toMatch(/wins$|^Draw$/);

      const commands = await textsOf(driver, '[aria-label=Commands] button');
      await press(
        driver,
        `[aria-label=Commands] button:nth-child(${commands.indexOf('Review') + 1})`,
      );
      await waitFor(driver, '[aria-label="Graph of the game"]');
      expect(await textsOf(driver, 'h1')).toEqual(['Review']);
    },
  );

  inBrowser(
    `${name}: an online game is joined, and goes on after a reload`,
    async ({ driver, ownServer }) => {
      const hal = await Rival.named(ownServer.url, 'Hal');
      await hal.invite({ game: 'tictactoe', seats: ['open', 'me'], clock: '15+10' });
      await driver.open(ownServer.url + hal.hash);
      await press(driver, 'main form .primary');
      await press(driver, '[data-move=b2].playable');
      await hal.playAfter(1, 'a2');
      await waitFor(driver, '.clock.running');
      await driver.reload();
      await waitFor(driver, '[data-at="2"]');
      await hal.act('resign');
      await expect.poll(() => textsOf(driver, '[role=status]')).toEqual(['Guest wins']);
    },
  );

  inBrowser(
    `${name}: each search runs once after a game's own code has loaded`,
    async ({ driver }) => {
      await driver.run(noteAnswers);
      await press(driver, 'main label:nth-child(4)');
      await press(driver, '[aria-label="Play Ultimate"]');
      for (const reply of [2, 4, 6]) {
        await press(driver, '[data-move].playable');
        await waitFor(driver, `[data-at="${reply}"]`);
      }
      const answers = await driver.run(() => window.answers);
      expect(answers.length).toBeGreaterThanOrEqual(3);
      expect(answers).toEqual([...new Set(answers)]);
    },
  );
}
