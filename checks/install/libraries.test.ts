import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, scratchFolder, shell } from '../scratch.js';

const project = scratchFolder();
const { packageManager, devDependencies } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
);
const write = (name, text) => writeFileSync(join(project, name), text);

const PROGRAM = `
import { analyse, createBot } from '@inarow/ai';
import { newGame, playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';

const players = [createBot('hard', { seed: 1 }), createBot('hard', { seed: 2 })];
const end = await playGame({ position: newGame('tictactoe'), players });
const { best } = await analyse({ position: after('tictactoe', 'a1 a2 b1 b2') });
const { moves } = await analyse({ position: newGame('ultimate'), nodes: 2000 });
console.log(JSON.stringify([end.outcome, best, moves.length]));
`;
const PRINTED = '[{"winner":null},"c1",81]\n';

beforeAll(async () => {
  for (const library of ['engine', 'ai', 'board']) {
    const pack = `npx --yes ${packageManager} pack --pack-destination "${project}"`;
    await shell(pack, join(ROOT, 'packages', library));
  }
  const tarballs = readdirSync(project).map((name) => `./${name}`);
  const tools = ['typescript', 'vite'].map((tool) => `${tool}@${devDependencies[tool]}`);
  write('package.json', '{ "type": "module", "private": true }');
  await shell(`npm install --no-audit --no-fund ${[...tarballs, ...tools].join(' ')}`, project);
});

test('the packed libraries load in plain Node', async () => {
  write('plain.js', PROGRAM);
  expect(await shell('node plain.js', project)).toBe(PRINTED);
});

test('they type-check under strict nodenext', async () => {
  const wrong = `// @ts-expect-error Quarto has no forced board\nnewGame('quarto').details.forcedBoard;`;
  write('typed.ts', `${PROGRAM}\n${wrong}\n`);
  const flags = '--strict --exactOptionalPropertyTypes --module nodenext --target es2022';
  await shell(`npx tsc ${flags} typed.ts`, project);
  expect(await shell('node typed.js', project)).toBe(PRINTED);
});

test('Vite bundles them for a browser', async () => {
  write('bundled.js', PROGRAM);
  const build = { lib: { entry: 'bundled.js', formats: ['es'], fileName: 'main' } };
  write('vite.config.js', `export default ${JSON.stringify({ build })};`);
  await shell('npx vite build', project);
  expect(await shell('node dist/main.js', project)).toBe(PRINTED);
});

const PAGE_SCRIPT = `
import '@inarow/board';

const board = document.createElement('inarow-board');
board.opponent = 'hard';
board.addEventListener('move', ({ detail }) => console.log(detail.moves.join(' ')));
board.addEventListener('click', ({ clientX }) => console.log(clientX));
// @ts-expect-error A seat is a number
board.seat = 'first';
`;

test('the packed board has types, and a server can import it', async () => {
  write('page.ts', PAGE_SCRIPT);
  await shell('npx tsc --noEmit --strict --module nodenext --target es2022 page.ts', project);
  write('server.js', `console.log(Object.keys(await import('@inarow/board')));`);
  expect(await shell('node server.js', project)).toBe('[]\n');
});

test('Vite bundles the board, and finds the bots of its worker', async () => {
  write('site.js', `import '@inarow/board';`);
  write('index.html', '<script type="module" src="site.js"></script>');
  write('site.config.js', `export default { worker: { format: 'es' } };`);
  await shell('npx vite build --config site.config.js --outDir site', project);
  const chunks = readdirSync(join(project, 'site/assets')).map((name) => name.split('-')[0]);
  expect(chunks).toEqual(expect.arrayContaining(['index', 'worker', 'searches', 'weights']));
});
