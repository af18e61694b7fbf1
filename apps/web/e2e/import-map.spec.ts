import { expect } from './fixtures.js';
import { test } from './packed.js';

const PROGRAM = `
import { analyse, createBot } from '@inarow/ai';
import { InarowError, newGame } from '@inarow/engine';

const findings = [];
for (const [game, moves] of [['gomoku', 'h8 i9 g8'], ['ultimate', 'e5'], ['quarto', 'TBQD a1 SWCH']]) {
  const position = newGame(game, { moves });
  const { best } = await analyse({ position, nodes: 2000 });
  findings.push(position.legalMoves.includes(best));
}
findings.push(await createBot('hard').chooseMove({ position: newGame('tictactoe', { moves: 'a1' }) }));
// Both packages must be using one copy of the engine.
try { createBot('hardd'); } catch (error) { findings.push(error instanceof InarowError); }
document.querySelector('output').textContent = findings.join();
`;

test('a page imports the two libraries by an import map @desktop', async ({ user, packed }) => {
  await Promise.all([packed.unpack('engine'), packed.unpack('ai')]);
  const imports = {
    '@inarow/engine': './packages/engine/dist/index.js',
    '@inarow/ai': './packages/ai/dist/index.js',
  };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  const asked: string[] = [];
  user.page.on('request', (request) => asked.push(request.url()));
  await user.page.goto(
    packed.page(`<output></output><script type="module">${PROGRAM}</script>`, map),
  );
  await expect(user.status).toHaveText('true,true,true,b2,true', { timeout: 120_000 });
  for (const game of ['mnk', 'ultimate', 'quarto']) {
    expect(asked).toContain(`${packed.own.url}packages/ai/dist/games/${game}/index.js`);
  }
});
