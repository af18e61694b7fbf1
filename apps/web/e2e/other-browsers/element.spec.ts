import { expect } from '../fixtures.js';
import { BOARD_SCRIPT, test } from '../packed.js';
import { DRIVERS } from './drivers.js';

/** Runs in the page. */
const newsOnBoard = () =>
  document.querySelector('inarow-board').shadowRoot?.querySelector('.detail')?.textContent ?? '';

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: the element's bot moves, from either origin`, async ({ packed }) => {
    const tag = '<inarow-board game="gomoku" moves="h8 i9 g8" opponent="hard">';
    const driver = await launch();
    try {
      for (const { url } of [packed.own, packed.other]) {
        const script = `<script type="module" src="${url}${BOARD_SCRIPT}"></script>`;
        await driver.open(packed.page(`${tag}</inarow-board>`, script));
        await expect.poll(() => driver.run(newsOnBoard)).toMatch(/^Hard plays [a-o]\d+$/);
      }
    } finally {
      await driver.close();
    }
  });
}
