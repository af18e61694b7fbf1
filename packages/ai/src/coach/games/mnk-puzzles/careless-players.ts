import type { MnkDetails, Position, Random } from '@inarow/engine';
import { isChoice, nextSideOf, otherSide, pick, type Side } from '@inarow/engine/internal';
import { indexOf } from '../mnk-runs.js';
import { Tally } from './tally.js';

/** Each mark on a line makes it this many bits likelier to be played on. */
const BITS_PER_MARK = 3;

/**
 * Each move goes on a line drawn by how full it is. How much the players block, and how long they
 * put off making threats, varies by game, so that even 20 in a row is reached.
 */
export function carelessPlayers(
  start: Position<MnkDetails>,
  random: Random,
): (position: Position) => string {
  const tally = new Tally(start);
  const { k, width, height } = start.details;
  const blocking = pick(random, [0, 0, 0.01]);
  const patience = pick(random, [0.01, 0.1, 1]);
  const pull = [1];
  for (let need = k; need > 0; need--) pull.unshift(pull[0]! * (1 << BITS_PER_MARK));

  function drawSquare(side: Side): number | undefined {
    const isOpening = tally.cells.every((cell) => cell === 0);
    const weights = tally.lines.map((line, index) => {
      const [own, other] = [tally.need(index, side), tally.need(index, otherSide(side))];
      // Untouched lines are legion on a wide board, and would scatter the marks.
      if (own === k && other === k)
        return isOpening ? centrality(line.squares) : 1 / tally.lines.length;
      return (pull[own] ?? 0) * (own === 2 ? patience : 1) + (pull[other] ?? 0) * blocking;
    });
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    const line = tally.lines[weights.findIndex((weight) => (left -= weight) < 0)];
    return (
      line &&
      pick(
        random,
        line.squares.filter((square) => tally.cells[square] === 0),
      )
    );
  }

  function centrality(line: readonly number[]): number {
    const square = line[k >> 1]!;
    const across = Math.abs((square % width) - (width - 1) / 2) / width;
    const down = Math.abs(Math.floor(square / width) - (height - 1) / 2) / height;
    return Math.max(across, down) < 0.2 ? 1 : 0.01;
  }

  function choose(position: Position, side: Side): string {
    const block = blocking > 0 ? tally.reach(otherSide(side), 1)[0] : undefined;
    const square = tally.reach(side, 1)[0] ?? block ?? drawSquare(side) ?? tally.cells.indexOf(0);
    const move = position.game.rules.moveName(square);
    return position.tryPlay(move).ok ? move : position.randomMove(random);
  }

  return (position) => {
    const side = nextSideOf(position);
    const move = choose(position, side);
    if (!isChoice(move)) tally.mark(indexOf(position, move), side, 1);
    return move;
  };
}
