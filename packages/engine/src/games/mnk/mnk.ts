import { defineGame } from '../../define-game.js';
import type { GameType } from '../../position.js';
import type { Rules } from '../../rules.js';
import type { Size } from '../../squares.js';
import type { MnkDetails } from './details.js';
import { STRICT_RULES } from './line-rule.js';
import { isSwap, OPENINGS, zoneSide } from './opening.js';
import { plainRules } from './plain-rules.js';
import { restrictedRules } from './restricted-rules.js';
import type { Shape } from './state.js';

const SHORTEST_SIDE = 3;
const LONGEST_SIDE = 20;

function readSize(text: string): string | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/.exec(text) ?? [];
  const sides = [Number(width), Number(height)];
  const fits = sides.every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE);
  return fits ? sides.join('x') : undefined;
}

function sidesOf(size: string): Size {
  const [width, height] = size.split('x').map(Number);
  return { width: width!, height: height! };
}

export interface MnkOptions extends Partial<Record<'rule' | 'opening', string | undefined>> {
  readonly size: string;
  readonly k: number;
  readonly players: number;
}

export function shapeOf(options: MnkOptions): Shape {
  const { size, k, players, rule = 'freestyle', opening = 'free' } = options;
  return { ...sidesOf(size), k, seats: players, rule, opening } as Shape;
}

function whyInvalid(options: MnkOptions): string | null {
  const { width, height, k, seats, rule, opening } = shapeOf(options);
  const longer = Math.max(width, height);
  if (k > longer) return `k=${k} does not fit on ${options.size}; k can be ${longer} at most`;
  if (seats > 2 && (rule !== 'freestyle' || opening !== 'free')) {
    const option = rule === 'freestyle' ? `opening=${opening}` : `rule=${rule}`;
    return `${option} is for two players, not ${seats}`;
  }
  if ((rule === 'renju' || rule === 'caro') && k !== 5) return `rule=${rule} needs k=5, not k=${k}`;
  if (opening !== 'free' && !isSwap(opening) && longer <= zoneSide(opening)) {
    return `opening=${opening} needs a board with a side of ${zoneSide(opening) + 1} or more, not ${options.size}`;
  }
  return null;
}

/** k in a row for 2 to 4 seats, which includes tic-tac-toe, gomoku and renju. */
export const mnk: GameType<MnkDetails> = defineGame({
  name: 'mnk',
  options: {
    size: {
      default: '3x3',
      expects: `a side such as 9, or two such as 7x6, from ${SHORTEST_SIDE} to ${LONGEST_SIDE}`,
      read: readSize,
    },
    k: { default: 3, min: 3, max: LONGEST_SIDE },
    players: { default: 2, min: 2, max: 4 },
    rule: { unwritten: 'freestyle', others: STRICT_RULES },
    opening: { unwritten: 'free', others: OPENINGS },
  },
  aliases: {
    tictactoe: { size: '3x3', k: 3 },
    gomoku: { size: '15x15', k: 5 },
    renju: { size: '15x15', k: 5, rule: 'renju' },
  },
  whyInvalid,
  rules(options): Rules<unknown, MnkDetails> {
    const shape = shapeOf(options);
    const isPlain = shape.rule !== 'renju' && shape.opening === 'free';
    return isPlain ? plainRules(shape) : restrictedRules(shape);
  },
});
