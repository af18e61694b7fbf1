/** The ladder of Quarto: first it notices more threats, then it looks ahead, and last it sets traps. */
import type { Random } from '@inarow/engine';
import { chanceToNotice, playerAt, roundByChance } from '../../ladder/skill.js';
import { highest } from '../../search/highest.js';
import type { Rungs } from '../../specialist.js';
import { appealsOn, STRAIGHT } from './beginner.js';
import { boardOf, moveName, movesOf, winningSquares, type Board } from './board.js';
import { membersOf, setOf } from './geometry.js';
import { lookAhead, setTraps } from './levels.js';
import { CALL } from './root.js';

/** It looks so many `turns` ahead, and sets traps on the share of its moves that is its `cunning`. */
const STAGES = [
  { alertness: 0, turns: 2, endgame: 0, cunning: 0 },
  { alertness: 0.25, turns: 2, endgame: 0, cunning: 0 },
  { alertness: 0.62, turns: 2, endgame: 0, cunning: 0 },
  { alertness: 0.89, turns: 2, endgame: 0, cunning: 0 },
  { alertness: 0.985, turns: 2, endgame: 2, cunning: 0 },
  { alertness: 1, turns: 2.8, endgame: 4, cunning: 0 },
  { alertness: 1, turns: 4, endgame: 6.5, cunning: 0 },
  { alertness: 1, turns: 4.5, endgame: 8.5, cunning: 0.4 },
  { alertness: 1, turns: 5, endgame: 10, cunning: 1 },
];
const MOST_NODES = 200_000;
/** A glance covers this turn and the next. */
const GLANCE = 2;

/** How hard it is to see that pieces share their top, their shape, their colour or their height. */
const BY_ATTRIBUTE = [3, 2, 1, 1.5];
/** A diagonal or a block multiplies that. */
const NOT_STRAIGHT = 2.5;

/** The board without the runs that go unnoticed this time. */
function asSeen(board: Board, alertness: number, random: Random): Board {
  const runs = board.runs.map((lines, trait) => {
    const noticed = membersOf(lines).filter((line) => {
      const slant = STRAIGHT.includes(board.geometry.squaresOf[line]!) ? 1 : NOT_STRAIGHT;
      return random() < chanceToNotice(alertness, BY_ATTRIBUTE[trait >> 1]! * slant);
    });
    return setOf(noticed);
  });
  return { ...board, runs };
}

function glanceMove(board: Board, alertness: number, random: Random): number {
  const seen = asSeen(board, alertness, random);
  const wins = winningSquares(seen);
  return highest(wins.length > 0 ? wins : movesOf(seen), appealsOn(seen, random));
}

export const rungs: Rungs = (skill) => ({
  nodes: MOST_NODES,
  *choose(task) {
    const { position, random } = task;
    // A line that is made is always called, so that calling by hand leaves the scale as it is.
    if (position.legalMoves.includes(CALL)) return CALL;
    const player = playerAt(STAGES, skill);
    const turns = roundByChance(player.turns, random);
    if (turns > GLANCE) {
      const sight = { turns, endgame: roundByChance(player.endgame, random) };
      return yield* (random() < player.cunning ? setTraps : lookAhead)(task, sight);
    }
    const board = boardOf(position);
    return moveName(position.game, board, glanceMove(board, player.alertness, random));
  },
});
