import { expect, test } from 'vitest';
import { winsByEngine } from '../../../../test/engine-wins.js';
import { randomGame } from '../../../../test/positions.js';
import { AppealBoard, WINNING } from './appeal-board.js';
import { EMPTY, layoutOf, marksIn } from './layout.js';
import { RunBoard } from './run-board.js';

const FOR_TWO = ['size=4,k=3', 'size=6x4,k=4', 'size=7,k=5', 'size=3x20,k=5', 'size=20x3,k=7'];
const FOR_MORE = ['size=5,k=4,players=3', 'size=4x6,k=3,players=4'];

const positionsOf = (options) => [1, 2, 3].flatMap((seed) => randomGame(`mnk:${options}`, seed));
const rising = (squares) => squares.toSorted((one, other) => one - other);

test.each([...FOR_TWO, ...FOR_MORE])(
  'the boards of runs agree with the engine in %s',
  (options) => {
    for (const position of positionsOf(options)) {
      const layout = layoutOf(position);
      const runs = new RunBoard(layout, marksIn(position));
      const { appeals, cells, turn } = new AppealBoard(layout, marksIn(position));
      expect([runs.turn + 1, turn + 1]).toEqual([position.turn, position.turn]);
      for (let seat = 0; seat < layout.seats; seat++) {
        const wins = winsByEngine(position, seat);
        const winning = (at) => cells[at] === EMPTY && appeals[seat * layout.area + at] >= WINNING;
        expect(rising(runs.winningSquares(seat))).toEqual(wins);
        expect([...cells.keys()].filter(winning)).toEqual(wins);
        expect(runs.canWin(seat)).toBe(position.game.rules.canWin(position.copyState(), seat + 1));
      }
    }
  },
);
