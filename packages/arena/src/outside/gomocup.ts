import { mnk, type Position } from '@inarow/engine';
import { BLACK, lineRuleOf, nextSideOf, openingOf, openingStepOf } from '@inarow/engine/internal';
import { stonesOf, WHITE, type Side } from '@inarow/engine/internal';
import { briefly } from '../briefly.js';
import { RULE_CODES } from '../gomocup-rules.js';
import { readInfo } from '../search-info.js';
import { readNumbers, requireSquare, toGomocup } from '../squares.js';
import { splitCommand } from './command.js';
import { isSwap2Turn, readSwap2Answer, swap2Request } from './gomocup-swap2.js';
import { moveTimeOf, patienceFor, SET_UP_TIME } from './protocol.js';
import type { Link, Protocol, Quirk, Turn } from './protocol.js';

/** What `time_left` is when a match has no clock. */
const UNLIMITED = 2_147_483_647;

const whyNotGomocup = (start: Position): string | null =>
  start.is(mnk) && start.game.seats === 2 ? null : 'Gomocup is for k in a row with two seats';

const send = ({ program }: Link, ...lines: readonly string[]): void =>
  program.sendEndedBy('\r\n', lines);

function requireNoRefusal(line: string): void {
  if (/^(ERROR|UNKNOWN)\b/i.test(line)) throw new Error(`answered ${briefly(line)}`);
}

function expectOk({ program, margin }: Link): Promise<true> {
  return program.expect('OK', SET_UP_TIME + margin, (line) => {
    requireNoRefusal(line);
    return /^OK\b/i.test(line) || undefined;
  });
}

/** The protocol names no colours, so a brain tells its own from the numbers of stones. */
function whyNotSetUp(position: Position): string | null {
  if (lineRuleOf(position.game) !== 'renju') return null;
  const count = (side: Side): number => position.board.flat().filter((at) => at === side).length;
  return count(BLACK) - count(WHITE) === (nextSideOf(position) === WHITE ? 1 : 0)
    ? null
    : "Gomocup's protocol cannot tell a brain its colour in renju, unless the numbers of stones do";
}

/** Every stone, in playing order, which renju needs. Those that were set up take turns, Black first. */
function allStonesOf(position: Position): string[] {
  const played = stonesOf(position);
  const squares = position.game.squares.flat().map(({ name }) => name);
  const setUp = [BLACK, WHITE].flatMap((side) =>
    squares
      .filter((stone) => position.at(stone) === side && !played.includes(stone))
      .map((stone, rank) => ({ stone, rank })),
  );
  return [...setUp.sort((a, b) => a.rank - b.rank).map(({ stone }) => stone), ...played];
}

/** `BEGIN` or `TURN` wherever they will do, as in Piskvork, since simple brains know no more. */
function request({ position, last }: Turn): string[] {
  const { game } = position;
  const stones = allStonesOf(position);
  if (stones.length === 0) return ['BEGIN'];
  const own = nextSideOf(position);
  const ownerOf = (stone: string): number => (position.at(stone) === own ? 1 : 2);
  // After SWAP2BOARD, play always resumes with BOARD.
  const known = last && !isSwap2Turn(last.asked) ? allStonesOf(last.answered).length : 0;
  const latest = stones.at(-1)!;
  if (stones.length === known + 1 && ownerOf(latest) === 2) {
    return [`TURN ${toGomocup(game, latest)}`];
  }
  return ['BOARD', ...stones.map((stone) => `${toGomocup(game, stone)},${ownerOf(stone)}`), 'DONE'];
}

function readMove(link: Link, line: string): string | undefined {
  requireNoRefusal(line);
  const suggestion = /^SUGGEST\s+(.*)/i.exec(line)?.[1];
  if (suggestion) send(link, `PLAY ${suggestion}`);
  const [x, y] = readNumbers(line, 2) ?? [];
  return x === undefined ? undefined : requireSquare(link.game, x, y!, line);
}

function whyNotAsked(position: Position, quirks: ReadonlySet<Quirk>): string | null {
  const step = openingStepOf(position);
  if (step === null || step === 'reply') return null;
  const opening = openingOf(position.game);
  if (opening !== 'swap2') return `cannot be told of the ${opening} opening`;
  if (quirks.has('no-swap2')) return 'does not know SWAP2BOARD';
  return isSwap2Turn(position)
    ? null
    : 'cannot be asked to finish a turn of swap2 that is half made';
}

/** The protocol has no increment, so that shows only in the time left. With no other limit, a turn may take it all. */
function timeLines(turn: Turn): string[] {
  const left = turn.clock?.left[turn.position.turn! - 1] ?? UNLIMITED;
  return [`INFO timeout_turn ${moveTimeOf(turn) ?? left}`, `INFO time_left ${left}`];
}

const ruleLine = ({ game }: Link): string => `INFO rule ${RULE_CODES[lineRuleOf(game)]}`;

/** The protocol of the Gomocup tournament. It gives the size and the rule, but cannot give k. */
export const gomocup: Protocol = {
  setsPositions: true,
  whyUnfit: whyNotGomocup,
  whyNotAsked,
  whyNotSetUp,
  launch: (text) => ({ command: splitCommand(text) }),

  async greet(link) {
    const { width, height } = link.game.rules.grid!;
    // A brain that objects to the rule at once then does so before its OK, and so before any game.
    if (lineRuleOf(link.game) !== 'freestyle') send(link, ruleLine(link));
    send(link, width === height ? `START ${width}` : `RECTSTART ${width},${height}`);
    await expectOk(link);
    send(
      link,
      ruleLine(link),
      'INFO game_type 1',
      `INFO timeout_match ${link.timeControl?.base ?? 0}`,
    );
  },

  async newGame(link, { isFirst }) {
    if (isFirst) return true;
    send(link, 'RESTART');
    await expectOk(link);
    send(link, ruleLine(link));
    return true;
  },

  move(link, turn) {
    const { position, onInfo } = turn;
    const isSwap2 = isSwap2Turn(position);
    send(link, ...timeLines(turn), ...(isSwap2 ? swap2Request(link, position) : request(turn)));
    const what = isSwap2 ? 'answer to SWAP2BOARD' : 'move';
    return link.program.expect(what, patienceFor(link, turn), (line) => {
      const info = /^MESSAGE\b/i.test(line) && readInfo(line);
      if (info) onInfo?.(info);
      return isSwap2 ? readSwap2Answer(link, position, line) : readMove(link, line);
    });
  },

  spell: toGomocup,
  farewell: (link) => send(link, 'END'),
};
