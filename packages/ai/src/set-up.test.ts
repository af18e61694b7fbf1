// Every search from positions that were set up, with any numbers of marks and any seat to move.
import { newGame, seededRandom } from '@inarow/engine';
import { diagramOf } from '@inarow/engine/internal';
import { describe, expect, test } from 'vitest';
import { NAMES } from '../test/coach/grammar.js';
import { checkHint } from '../test/coach/hints.js';
import { checkReason } from '../test/coach/reasons.js';
import { wrongMarks } from '../test/coach/threat-marks.js';
import { verdictOfMove, verdictOfPosition } from '../test/plain-minimax.js';
import { finish, randomGame } from '../test/positions.js';
import { randomSetUps, setUpEndgame } from '../test/set-ups.js';
import { kitFor } from './coach/puzzles/best-play.js';
import { WinFinder } from './coach/puzzles/win-finder.js';
import { playLine } from './coach/turns.js';
import { threatsOf } from './coach/threats.js';
import { layoutOf, marksIn } from './games/mnk/boards/layout.js';
import { NO_WIN } from './games/mnk/evaluation/scores.js';
import { PatternSearch } from './games/mnk/two-seats/pattern-search.js';
import { analyse, createBot, createPuzzle, LEVELS, review } from './index.js';
import { hint, solvePuzzle } from './internal.js';
import { Budget } from './search/budget.js';

/** More can be asked for, to hunt for a disagreement. */
const SEEDS = Array.from({ length: Number(process.env.SET_UP_SEEDS ?? 8) }, (_, seed) => seed);
/** Far more than any of these searches needs, so that none is cut short. */
const NO_HURRY = 600_000;

const GAMES = [
  'tictactoe',
  'mnk:size=4,k=4',
  'mnk:size=6x5,k=4',
  'mnk:size=8,k=5',
  'mnk:size=6,k=4,rule=standard',
  'mnk:size=8,k=5,rule=standard',
  'mnk:size=8,k=5,rule=renju',
  'mnk:size=8,k=5,rule=caro',
  'mnk:size=4,k=3,players=3',
  'mnk:size=5,k=3,players=4',
  'ultimate',
  'ultimate:tiebreak=boards',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
];

const where = (position) => JSON.stringify(position);
const stated = ({ value, winIn, lossIn }) => JSON.parse(JSON.stringify({ value, winIn, lossIn }));

describe.each(GAMES)('from set-up positions of %s', (spec) => {
  let made;
  const endgames = () => (made ??= SEEDS.map((seed) => setUpEndgame(spec, seed)));

  test('every proof is that of plain minimax, and its line bears it out', async () => {
    for (const position of endgames()) {
      const analysis = await analyse({ position, nodes: 1e6, seed: 1 });
      expect(verdictOfPosition(position), where(position)).toMatchObject(stated(analysis));
      expect(analysis.moves.map(({ move }) => move).sort()).toEqual(position.legalMoves.toSorted());
      for (const rated of analysis.moves) {
        expect(stated(rated), where(position)).toEqual(verdictOfMove(position, rated.move));
        const { outcome } = playLine(position, rated.line);
        if (rated.value === 'win') expect(outcome?.winner, where(position)).toBe(position.turn);
      }
    }
  });

  test.each(['max', 'minimax'])('%s keeps the value that plain minimax gives', async (bot) => {
    for (const position of endgames()) {
      const move = await createBot(bot, { seed: 1 }).chooseMove({ position, time: NO_HURRY });
      const { value } = verdictOfPosition(position);
      // Among more than two seats, only a forced win says which moves are right.
      if (position.game.seats > 2 && value !== 'win') continue;
      expect(verdictOfMove(position, move).value, where(position)).toBe(value);
    }
  });

  test("the coach's short wins, hints and marks are true", async () => {
    for (const position of endgames()) {
      expect(wrongMarks(position, threatsOf(position)), where(position)).toEqual([]);
      expect(checkHint(position, await hint({ position, nodes: 2000, names: NAMES }))).toBe(true);
      if (position.game.seats > 2) continue;
      const finder = new WinFinder(await kitFor(position.game));
      const goal = { hero: position.turn, turns: 5, budget: new Budget() };
      const { winIn = Infinity } = verdictOfPosition(position);
      const turns = finish(finder.shortest(position, goal));
      expect(turns, where(position)).toBe(winIn > goal.turns ? Infinity : winIn);
    }
  });

  test('a review judges the moves since, and all that it says is true', async () => {
    for (const start of endgames()) {
      const random = seededRandom(1);
      const positions = [start];
      for (let at = start; !at.outcome;) positions.push((at = at.play(at.randomMove(random))));
      const from = start.moves.length;
      const options = { position: positions.at(-1), from, nodes: 5000, names: NAMES };
      const { moves } = await review(options);
      expect(moves.map(({ seat }) => seat)).toEqual(positions.slice(0, -1).map(({ turn }) => turn));
      for (const judged of moves.filter(({ why }) => why)) {
        const scene = { ...judged, position: positions[judged.index - from] };
        expect(checkReason(judged.why, scene)).toBe(true);
      }
    }
  });

  test('every bot has a legal move, however full the board', async () => {
    const others = ['simple', 'minimax:depth=1', 'mcts:nodes=50', 'montecarlo:playouts=1'];
    const bots = [...LEVELS, ...others, ...(spec.startsWith('mnk') ? ['heuristic'] : [])];
    for (const seed of SEEDS.filter((each) => each % 8 === 0)) {
      const positions = randomSetUps(spec, seed);
      const stride = Math.ceil(positions.length / 6);
      for (const position of positions.filter((_, at) => at % stride === 0)) {
        for (const bot of bots) {
          const move = await createBot(bot, { seed }).chooseMove({ position, time: 5 });
          expect(position.legalMoves, `${bot} in ${where(position)}`).toContain(move);
        }
      }
    }
  });
});

test.each(['mnk:size=9,k=4', 'renju', 'mnk:size=6,k=4,players=3', 'ultimate', 'quarto'])(
  'in %s, the diagram of a game is rated as the game is',
  async (spec) => {
    const played = randomGame(spec, 1)[5];
    const rate = async (position) => (await analyse({ position, nodes: 3000, seed: 1 })).moves;
    expect(await rate(newGame(spec, { board: diagramOf(played) }))).toEqual(await rate(played));
  },
);

/** A diagram of 15x15 with these rows in the middle. */
function wide(...rows) {
  const all = [...Array(6).fill(''), ...rows, ...Array(9 - rows.length).fill('')];
  return all.map((row) => row.padEnd(15, '.')).join('/');
}

describe.each(['gomoku', 'gomoku:rule=standard', 'renju', 'gomoku:rule=caro'])('in %s', (spec) => {
  const verdictOn = async (board, turn) => {
    const position = newGame(spec, { board, turn });
    return stated(await analyse({ position, lines: 1, time: NO_HURRY }));
  };

  test('an open four wins for its owner, whoever moves', async () => {
    expect(await verdictOn(wide('...xxxx'), 1)).toEqual({ value: 'win', winIn: 1 });
    expect(await verdictOn(wide('...oooo'), 2)).toEqual({ value: 'win', winIn: 1 });
    expect(await verdictOn(wide('...xxxx'), 2)).toEqual({ value: 'loss', lossIn: 1 });
    expect(await verdictOn(wide('...oooo'), 1)).toEqual({ value: 'loss', lossIn: 1 });
  });

  test.each([1, 2])('of two open threes, that of seat %i wins if it moves', async (turn) => {
    const board = wide('...xxx', '', '', '........ooo');
    expect(await verdictOn(board, turn)).toEqual({ value: 'win', winIn: 2 });
  });
});

test('a table that is kept between searches tells who is to move', () => {
  // A search with no limit on nodes leaves its table to the next, which here has the same marks.
  const lengths = [1, 2].map((turn) => {
    const position = newGame('gomoku', { board: wide('...xxx'), turn });
    const search = PatternSearch.open(layoutOf(position), marksIn(position), new Budget());
    const length = finish(search.byThrees(1, Infinity));
    search.close();
    return length;
  });
  expect(lengths).toEqual([3, NO_WIN]);
});

test("max does not take a set-up of Ultimate for the start of seat 1's known win", async () => {
  const empty = Array(8).fill('.........').join('/');
  const position = newGame('ultimate', { board: `o......../${empty},next=0`, turn: 1 });
  const move = await createBot('max', { seed: 1 }).chooseMove({ position, time: 5 });
  expect(position.legalMoves).toContain(move);
});

test('a puzzle from a set-up position keeps its diagram, and can be solved', async () => {
  const start = newGame('mnk:size=6,k=4', { board: '....../.o..../....o./....../....../......' });
  const puzzle = await createPuzzle({ position: start, seed: 1, turns: 2 });
  expect(puzzle.board).toBe(start.setup);
  const position = newGame(puzzle.game, puzzle);
  const line = await solvePuzzle({ position, turns: puzzle.turns });
  expect(puzzle.solutions).toContain(line[0]);
  expect(playLine(position, line).outcome).toEqual({ winner: position.turn });
});
