// Reads the coach's sentences as a person would, and replays each thing that they say on the engine.
// A sentence that matches no pattern here fails, so a new one cannot go unchecked.
import { MARKS } from '@inarow/engine/internal';
import { moveWinsWithin, winsWithin } from './board-facts.js';

export const NAMES = [...MARKS];
export const seatOf = (name) => NAMES.indexOf(name) + 1;
export const countOf = (word) =>
  'no one two three four five six seven eight nine'.split(' ').indexOf(word);
/** A count in words or in figures. */
export const numberOf = (word) => (word === 'none' ? 0 : /\d/.test(word) ? +word : countOf(word));
export const squaresOf = (list) => list.match(/[a-z]\d+/g);

const MOVE = '(?:[a-z]\\d+|[A-Z]{4}|quarto|take\\d|black|white|more)';
const PLACE =
  '(?:in the (?:top|bottom) row|in row \\d+|in column [a-z]|(?:on the diagonal|in the block) from \\w+ to \\w+)';
const TERMS = {
  MOVE: `(${MOVE})`,
  LINE: `(${MOVE}(?: (?:and then )?${MOVE})*)`,
  NAME: '([XOVN])',
  PLACE: `(${PLACE})`,
  BOARD: 'the ([a-z-]+) board',
  TURNS: '(?: in (\\d+) turns?)?',
  WORD: '(\\w+)',
  REST: '(.+)',
};

/**
 * Each rule is a pattern and a check. A check gives true, or null for "too big to search". Text that no
 * rule reads goes to `otherwise`.
 */
export function grammar(rules, otherwise) {
  const compiled = Object.entries(rules).map(([pattern, check]) => {
    const source = pattern.replace(
      /MOVE|LINE|NAME|PLACE|BOARD|TURNS|WORD|REST/g,
      (term) => TERMS[term],
    );
    return { check, regExp: new RegExp(`^${source}$`) };
  });
  return (text, scene) => {
    const rule = compiled.find(({ regExp }) => regExp.test(text));
    if (!rule && otherwise) return otherwise(text, scene);
    if (!rule) throw new Error(`no pattern reads "${text}"`);
    const { position, move } = scene;
    const whole = { ...scene, seat: position.turn, next: move && position.play(move) };
    const holds = rule.check(whole, ...rule.regExp.exec(text).slice(1));
    if (holds === null || holds) return true;
    throw new Error(`"${text}" is false after ${JSON.stringify(position)}, for ${move}`);
  };
}

export const seatsIn = ({ game }) => Array.from({ length: game.seats }, (_, at) => at + 1);

const answers = new WeakMap();

/** Several sentences often rest on one proof, so answers are kept by the position before and the move. */
export function forces(position, hero, turns) {
  const root = position.previous ?? position;
  const known = answers.get(root) ?? answers.set(root, new Map()).get(root);
  const key = `${position.lastMove} ${hero} ${turns}`;
  if (!known.has(key)) known.set(key, winsWithin(position, hero, +(turns ?? Infinity)));
  return known.get(key);
}

export const moveForces = (position, move, turns) =>
  moveWinsWithin(position, move, +(turns ?? Infinity));
