// Gomoku on the server of a boardgame.io that is installed elsewhere. Its storage is in memory.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const SIZE = 15;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const require = createRequire(join(process.argv[2], 'package.json'));
const { Server } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');

function runFrom(cells, square, [down, right]) {
  const [row, column] = [Math.floor(square / SIZE) + down, (square % SIZE) + right];
  const next = row * SIZE + column;
  const goesOn = column >= 0 && column < SIZE && cells[next] === cells[square];
  return goesOn ? 1 + runFrom(cells, next, [down, right]) : 0;
}

function place({ G, playerID, events }, square) {
  if (G.cells[square] !== null) return INVALID_MOVE;
  G.cells[square] = playerID;
  const isFive = ([down, right]) =>
    runFrom(G.cells, square, [down, right]) + runFrom(G.cells, square, [-down, -right]) >= 4;
  if (DIRECTIONS.some(isFive)) events.endGame(playerID);
}

const gomoku = {
  ...{ name: 'gomoku', moves: { place }, turn: { maxMoves: 1 }, disableUndo: true },
  setup: () => ({ cells: Array(SIZE * SIZE).fill(null) }),
};

// Its `run` takes no host, but hands the port on to `listen`, which takes one.
const port = { port: 0, host: '127.0.0.1' };
const { appServer } = await Server({ games: [gomoku], origins: [] }).run({ port });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
