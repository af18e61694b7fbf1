// What is said of fours, threes and the initiative.
import { playMoves } from '@inarow/engine';
import {
  after,
  forkSquares,
  foulOf,
  liveWindows,
  squaresIn,
  threatSquares,
  winsAtOnce,
} from './board-facts.js';
import { isOpen, open } from './effects.js';
import { forces, numberOf, seatOf, squaresOf } from './grammar.js';

const pointOf = (name) => [name.charCodeAt(0), Number(name.slice(1))];

/** The windows through a square, by their direction. */
function byDirection(windows, square) {
  const directionOf = ({ window }) =>
    pointOf(window[1])
      .map((at, axis) => at - pointOf(window[0])[axis])
      .join();
  const through = windows.filter(({ window }) => window.includes(square));
  return [...new Map(through.map((each) => [directionOf(each), each.window]))];
}

const foursBy = (next) =>
  liveWindows(next, next.previous.turn).filter(
    ({ window, empty }) => empty.length === 1 && window.includes(next.lastMove),
  );

/** The directions in which the last move made an open three, and no four. */
function threesBy(next) {
  const [seat, move] = [next.previous.turn, next.lastMove];
  const fours = byDirection(foursBy(next), move).map(([direction]) => direction);
  const threes = liveWindows(next, seat).filter(({ empty }) => empty.length === 2);
  return byDirection(threes, move).filter(([direction, window]) => {
    const [from, to] = [window[0], window.at(-1)];
    const place = { '1,0': `in row ${from.slice(1)}`, '0,1': `in column ${from[0]}` }[direction];
    return (
      !fours.includes(direction) &&
      forkSquares(next, seat, place ?? `on the diagonal from ${from} to ${to}`).length > 0
    );
  }).length;
}

const isFour = (next) => foursBy(next).length > 0;
const isThreat = (next) => isFour(next) || (threesBy(next) > 0 && !winsAtOnce(next));
const stonesOfFours = (next) =>
  new Set(foursBy(next).map(({ window, empty }) => window.filter((at) => at !== empty[0]).join()));

const THREATS = {
  'a four': isFour,
  another: (next) => threesBy(next) > 0,
  'an open three': (next) => threesBy(next) > 0,
  'two open threes': (next) => threesBy(next) > 1,
  'a four and an open three': (next) => isFour(next) && threesBy(next) > 0,
  'an open four': (next) => foursBy(next).length > 1 && stonesOfFours(next).size === 1,
  'two fours': (next) => threatSquares(next, next.previous.turn).length > 1,
  'a four that may not be blocked': (next) =>
    foursBy(next).some(({ empty }) => foulOf(next, next.turn, empty[0])),
};
const THREAT = `(${Object.keys(THREATS).join('|')})`;
const ATTACK = `(?:next, |REST forces? (?:a reply|replies), then )?MOVE makes ${THREAT}`;

/** The positions after each move of the seat to move in a line. */
const turnsIn = (start, line) =>
  line.flatMap((_, at) => (at % 2 === 0 ? after(start, line.slice(0, at + 1)) : []));

/** Whether the seat to move wins, and in the line does so as it is told. */
function attacks(start, line, by, forcing = '', finish, blow) {
  if (forces(start, start.turn) === false) return false;
  if (!line) return null;
  const turns = turnsIn(start, line);
  const last = turns.findIndex(({ lastMove }) => lastMove === finish);
  const threats = turns.slice(0, last).filter(isThreat);
  const named = squaresOf(forcing) ?? [];
  const more = /(\w+) more threats/.exec(forcing);
  const isBlock = ({ previous }) => threatSquares(previous, 3 - start.turn).length > 0;
  return (
    THREATS[blow](turns[last]) &&
    named.every((move, at) => threats[at].lastMove === move) &&
    threats.length === named.length + (more ? numberOf(more[1]) : 0) &&
    turns.slice(by === 'quiet' ? 1 : 0, last).every((turn) => isThreat(turn) || isBlock(turn)) &&
    (by !== 'fours' || turns.slice(0, last + 1).every(isFour))
  );
}

const whole = ({ move, line }) => line && [move, ...line];

/** Where a square lies beside the three that it stops: before it, in a gap or after it. */
function endOf({ position, next, seat, move }, place) {
  const squares = squaresIn(position, place);
  const run = liveWindows(position, 3 - seat, { place }).find(
    ({ empty }) => empty.length === 2 && empty.includes(move),
  );
  if (!run || forkSquares(next, 3 - seat).length > 0) return null;
  const stones = run.window
    .filter((at) => !run.empty.includes(at))
    .map((at) => squares.indexOf(at));
  const at = squares.indexOf(move);
  return at < stones[0] ? 'before' : at > stones[2] ? 'after' : 'gap';
}

const placeIn = (text) => /open three (.+?)(,|$)/.exec(text)[1];

function works({ position, move, seat }, stones, own, others) {
  const count = (owner) =>
    byDirection(
      liveWindows(position, owner).filter(({ empty }) => 5 - empty.length >= stones),
      move,
    ).length;
  return count(seat) === numberOf(own) && count(3 - seat) === numberOf(others);
}

export const gomokuClaims = {
  [`wins by (fours|threes): ${ATTACK}`]: (scene, ...told) =>
    attacks(scene.position, whole(scene), ...told),
  [`prepares a win by threes: ${ATTACK}`]: (scene, ...told) =>
    attacks(scene.position, whole(scene), 'quiet', ...told),
  [`wins by making ${THREAT}`]: ({ next, seat }, blow) => THREATS[blow](next) && forces(next, seat),
  [`lets NAME win by (fours|threes): ${ATTACK}`]: ({ next, line }, name, ...told) =>
    next.turn === seatOf(name) && attacks(next, line, ...told),
  [`lets NAME prepare a win by threes with MOVE: ${ATTACK}`]: (
    { next, line },
    name,
    quiet,
    ...told
  ) =>
    next.turn === seatOf(name) &&
    quiet === (line?.[0] ?? quiet) &&
    attacks(next, line, 'quiet', ...told),
  [`allows a fork: NAME's MOVE makes ${THREAT}`]: ({ next }, name, reply, blow) =>
    THREATS[blow](next.play(reply)) && forces(next, seatOf(name)),
  'takes a square that the attack needs': ({ position, move, other }) =>
    other.line[0] === move ||
    turnsIn(position.play(other.move), other.line).some((turn) =>
      liveWindows(turn, 3 - position.turn).some(
        ({ window, empty }) =>
          empty.length < 3 && window.includes(move) && window.includes(turn.lastMove),
      ),
    ),

  [`blocks (the wrong end|in the gap) of NAME's open three PLACE(?:, and (?:. wins by (fours|threes), starting with MOVE|.'s MOVE makes ${THREAT}))?`]:
    (scene, where, name, place, by, start, reply, threat) => {
      const { position, next, line } = scene;
      const end = endOf(scene, place);
      return (
        isOpen(position, seatOf(name), 'three', place) &&
        end !== null &&
        (end === 'gap') === (where === 'in the gap') &&
        (!reply || THREATS[threat](next.play(reply))) &&
        (!by || (start === (line?.[0] ?? start) && forces(next, seatOf(name)) !== false)) &&
        (by !== 'fours' || isFour(next.play(start)))
      );
    },
  'blocks (the other end|an end|in the gap)': (scene, where) => {
    const { position, other, first } = scene;
    const end = endOf(scene, placeIn(first));
    const otherEnd = endOf(
      { ...scene, move: other.move, next: position.play(other.move) },
      placeIn(first),
    );
    return end !== null && end !== otherEnd && (end === 'gap') === (where === 'in the gap');
  },

  [`spends a (four|three) for nothing, as NAME blocks at MOVE(?:, making ${THREAT}| and the attack stops)`]:
    ({ next, seat, line }, kind, _, reply, counter) => {
      const replied = next.play(reply);
      return (
        (kind === 'four' ? isFour(next) : threesBy(next) > 0) &&
        threatSquares(replied, seat).length + forkSquares(replied, seat).length === 0 &&
        (counter ? THREATS[counter](replied) : !line || !isThreat(replied.play(line[1])))
      );
    },
  '(?:keeps it for later|makes no threat)': ({ next }) => !isThreat(next),
  'uses up a four': ({ next }) => isFour(next),
  '(?:uses up a|makes a different) three': ({ next }) => threesBy(next) > 0,
  'belongs later in that attack': ({ position, move, other }) =>
    turnsIn(position, whole(other)).some((turn) => turn.lastMove === move && isThreat(turn)),
  'breaks up that attack': ({ position, next, other }) => {
    const sizeOf = (turn) => 2 * isFour(turn) + threesBy(turn);
    return turnsIn(position.play(other.move), other.line).some((turn, at) => {
      const beside = playMoves(next, other.line.slice(0, 2 * at + 1));
      return beside.ok ? sizeOf(beside.value) < sizeOf(turn) : turn.lastMove === next.lastMove;
    });
  },
  'threatens from that side instead': ({ next, move, other }) =>
    isThreat(next) && move === other.line[0],

  'keeps the initiative with REST': (scene, lines) => !winsAtOnce(scene.next) && open(lines, scene),
  'leaves the initiative to NAME, whose MOVE makes REST': ({ next }, name, reply, threat) => {
    const four = /^a four (.+)/.exec(threat);
    return (
      !isThreat(next) &&
      (four
        ? threatSquares(next.play(reply), seatOf(name), { place: four[1] }).length > 0
        : open(threat, { position: next, move: reply }))
    );
  },
  'stops that': ({ next, other }) => {
    const replied = next.tryPlay(other.line[0]);
    return !replied.ok || !isThreat(replied.value);
  },

  "adds to WORD of NAME's (twos or threes|lines) and blocks WORD of NAME's": (
    scene,
    own,
    _,
    noun,
    others,
  ) => works(scene, noun === 'lines' ? 1 : 2, own, others),
  'adds to WORD and blocks WORD': (scene, own, others) =>
    works(scene, scene.first.includes('twos') ? 2 : 1, own, others),
};

export const gomokuIdeas = {
  [`One stone makes ${THREAT}`]: ({ next }, blow) => THREATS[blow](next),
  'Look for a win by fours: each leaves only one reply': ({ next, seat }) =>
    isFour(next) && forces(next, seat),
  'Look for a win by threes: keep the initiative with every move': ({ next, seat }) =>
    isThreat(next) && forces(next, seat),
  'Look for a quiet move that prepares a win by threes': ({ next, seat }) =>
    !isThreat(next) && forces(next, seat),
  'NAME can keep the initiative with an open three': ({ next }) => threesBy(next) > 0,
};
