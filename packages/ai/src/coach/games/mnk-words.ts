// The words and the highlights for the facts of k in a row.
import type { MnkDetails, Position } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { rivalOf } from '../turns.js';
import { highlight, type Highlight } from '../highlight.js';
import type { Merit, Point, Scene } from '../tutor.js';
import { allOf, spelt, whereIs } from '../words.js';
import type { MnkFault, MnkPurpose } from './mnk-facts.js';
import { saySwapFault, saySwapPurpose } from './mnk-swap.js';
import type { Trap } from './mnk-traps.js';

type Squares = readonly string[];

export const openLine = (marks: Squares, { game }: Position): string =>
  `open ${spelt(marks.length)} ${whereIs(marks, game)}`;

/** `an open three in row 4`, `two open threes at once, in row 4 and in column d`. */
export function openLines(lines: readonly Squares[], position: Position): string {
  const [first] = lines as [Squares];
  if (lines.length === 1) return `an ${openLine(first, position)}`;
  const places = lines.map((marks) => whereIs(marks, position.game));
  return `${spelt(lines.length)} open ${spelt(first.length)}s at once, ${listOf(places, 'and')}`;
}

/** `win at h8, where Black may not play because it makes a double three`. */
const winOn = ({ square, reason }: Trap, black: string): string =>
  `win at ${square}, where ${black} may not play because it makes ${reason === 'overline' ? 'an' : 'a'} ${reason}`;

function sayPurpose(purpose: MnkPurpose, scene: Scene<MnkDetails>): Pick<Merit, 'idea' | 'text'> {
  const { position, name } = scene;
  const mover = name(position.turn!);
  const where = 'run' in purpose ? whereIs(purpose.run, position.game) : '';
  const owner = 'seat' in purpose ? name(purpose.seat) : mover;
  switch (purpose.kind) {
    case 'levels':
    case 'chooses':
      return saySwapPurpose(purpose, scene);
    case 'blocks':
      return {
        idea: `${owner} threatens to win ${where}.`,
        text: `blocks ${owner}'s line ${where}`,
      };
    case 'forks':
      return {
        idea: `${mover} can make a fork: one move that threatens to win in two places.`,
        text: `threatens to win at ${allOf(purpose.wins)}`,
      };
    case 'stops-fork': {
      const { open, square } = purpose.fork;
      return open
        ? {
            idea: `${owner} has an ${openLine(open, position)}: one more mark there threatens to win at both ends.`,
            text: `stops ${owner}'s ${openLine(open, position)}`,
          }
        : {
            idea: `${owner} is ready to fork: to threaten to win in two places with one move.`,
            text: `stops ${owner} from making two threats at once with ${square}`,
          };
    }
    case 'traps': {
      const black = name(rivalOf(position.turn!));
      return {
        idea: `${mover} can make a four that ${black} could block only on a forbidden point.`,
        text: `threatens to ${winOn(purpose.trap, black)}`,
      };
    }
    case 'stops-trap':
      return {
        idea: `${owner} is ready to make a four that ${mover} could block only on a forbidden point.`,
        text: `stops ${owner} from winning on the forbidden point ${purpose.trap.square}`,
      };
    case 'trapped':
      return { idea: `${owner} threatens to ${winOn(purpose.trap, mover)}.`, text: '' };
    case 'threatens': {
      const { square, open } = purpose;
      const more = open.length > 0 ? ` and makes ${openLines(open, position)}` : '';
      return {
        idea: `${mover} can threaten to win${more && ', and start a second threat with the same move'}.`,
        text: `threatens to win at ${square}${more}`,
      };
    }
    case 'opens': {
      const { open } = purpose;
      const line = `open ${spelt(open[0]!.length)}`;
      const what = open.length > 1 ? `more than one ${line} at once` : `an ${line}`;
      return {
        idea: `${mover} can make ${what}: an open line has room to grow at both ends.`,
        text: `makes ${openLines(open, position)}`,
      };
    }
    default: {
      const marks = `${owner}'s ${purpose.marks === 1 ? 'mark' : `${spelt(purpose.marks)} marks`}`;
      return purpose.kind === 'builds'
        ? { idea: `Build on ${marks} ${where}.`, text: `builds on ${marks} ${where}` }
        : {
            idea: `Get in the way of ${marks} ${where}.`,
            text: `gets in the way of ${marks} ${where}`,
          };
    }
  }
}

function sayFault(fault: MnkFault, scene: Scene<MnkDetails>): string {
  const { position, move, name } = scene;
  if (fault.kind === 'idle') return `neither adds to a line nor blocks one`;
  if (fault.kind === 'cramped') {
    const { lines } = fault;
    return `lies on only ${lines} possible line${lines === 1 ? '' : 's'} for ${name(position.turn!)}`;
  }
  if (!('seat' in fault)) return saySwapFault(fault, scene);
  const rival = name(fault.seat);
  switch (fault.kind) {
    case 'unblocked': {
      const line = `${rival}'s line ${whereIs(fault.run, position.game)}`;
      const can = fault.seat === position.play(move).turn ? 'can' : 'threatens to';
      return `leaves ${line} unblocked, so ${rival} ${can} win at ${fault.square}`;
    }
    case 'fork-left': {
      const { open, square } = fault.fork;
      const threat = `${square} threatens to win at ${allOf(fault.wins)}, and only one can be blocked`;
      return open
        ? `does not stop ${rival}'s ${openLine(open, position)}: ${threat}`
        : `allows a fork: ${rival}'s ${threat}`;
    }
    case 'fork-forced':
      return `lets ${rival} force a fork: after ${fault.line.join(' ')}, ${rival} threatens to win at ${allOf(fault.wins)}`;
    case 'trap-forced':
      return `walks into a trap: after ${fault.line.join(' ')}, ${rival} threatens to ${winOn(fault.trap, name(position.turn!))}`;
    case 'open-allowed':
      return `lets ${rival} play ${fault.reply}, which makes ${openLines(fault.open, position)}`;
    case 'attack':
      return `lets ${rival} make one threat after another: ${fault.line.join(' ')}`;
    case 'square-left':
      return `leaves ${fault.reply} to ${rival}, and that was the best square for both`;
  }
}

export const marksIn = (position: Position, squares: Squares, text: string): Highlight[] =>
  highlight(
    'line',
    squares.filter((square) => position.at(square) !== null),
    text,
  );

const FORBIDDEN = 'a forbidden point';

/** What stands on the board already and makes the move worth playing. */
function cluesOf(purpose: MnkPurpose, { position, name }: Scene<MnkDetails>): Highlight[] {
  const marks = `${name('seat' in purpose ? purpose.seat : position.turn!)}'s marks`;
  if ('run' in purpose) return marksIn(position, purpose.run, marks);
  if ('open' in purpose) return marksIn(position, purpose.open.flat(), marks);
  if ('fork' in purpose) return marksIn(position, purpose.fork.open ?? [], marks);
  return 'trap' in purpose ? highlight('target', [purpose.trap.square], FORBIDDEN) : [];
}

export function meritFrom(purpose: MnkPurpose, scene: Scene<MnkDetails>): Merit {
  const clues = cluesOf(purpose, scene);
  const wins = 'wins' in purpose ? purpose.wins : 'square' in purpose ? [purpose.square] : [];
  return {
    kind: purpose.kind,
    ...sayPurpose(purpose, scene),
    motif: purpose.kind === 'forks' ? 'fork' : undefined,
    slight: 'slight' in purpose && purpose.slight,
    presses: 'presses' in purpose,
    clues,
    highlights: [...highlight('target', wins, 'a threat to win'), ...clues],
  };
}

function highlightsOf(fault: MnkFault, { position, name }: Scene<MnkDetails>): Highlight[] {
  if (!('seat' in fault)) return [];
  const rival = name(fault.seat);
  const [marks, wins] = [`${rival}'s marks`, `a win for ${rival}`];
  const attack = (line: Squares): Highlight[] =>
    highlight(
      'threat',
      line.filter((_, at) => at % position.game.seats === 0),
      `${rival}'s attack`,
    );
  switch (fault.kind) {
    case 'unblocked':
      return [...highlight('threat', [fault.square], wins), ...marksIn(position, fault.run, marks)];
    case 'fork-left':
      return [
        ...attack([fault.fork.square]),
        ...highlight('target', fault.wins, wins),
        ...marksIn(position, fault.fork.open ?? [], marks),
      ];
    case 'fork-forced':
      return [...attack(fault.line), ...highlight('target', fault.wins, wins)];
    case 'trap-forced':
      return [...attack(fault.line), ...highlight('target', [fault.trap.square], FORBIDDEN)];
    case 'open-allowed':
      return [...attack([fault.reply]), ...marksIn(position, fault.open.flat(), marks)];
    default:
      return attack('line' in fault ? fault.line : [fault.reply]);
  }
}

export const TAKES_FIRST = 'takes that square first';
const DECISIVE = ['unblocked', 'fork-left', 'fork-forced', 'trap-forced'];

export function harmFrom(fault: MnkFault, scene: Scene<MnkDetails>, better: string): Point {
  const { kind } = fault;
  const isTaken =
    kind === 'square-left' ||
    (fault.kind === 'open-allowed' && fault.reply === better) ||
    (fault.kind === 'fork-left' && !fault.fork.open && fault.fork.square === better);
  return {
    kind,
    text: sayFault(fault, scene),
    contrast:
      kind === 'cramped' ? `lies on ${fault.betterLines}` : isTaken ? TAKES_FIRST : undefined,
    motif:
      kind === 'fork-forced' || (kind === 'fork-left' && !fault.fork.open) ? 'fork' : undefined,
    slight: 'slight' in fault && fault.slight,
    decides: DECISIVE.includes(kind),
    highlights: highlightsOf(fault, scene),
  };
}
