import type { MnkDetails, Position } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { seatsOf } from '../../search/kernel.js';
import { rivalOf } from '../turns.js';
import type { PurposeWords, Scene, Tutor } from '../tutor.js';
import { allOf, spelt, whereIs } from '../words.js';
import { faultOf, purposeOf, type MnkFault, type MnkPurpose } from './mnk-facts.js';
import { winningSquares } from './mnk-runs.js';
import { saySwapFault, saySwapPurpose } from './mnk-swap.js';
import type { Trap } from './mnk-traps.js';

type Squares = readonly string[];

const openLine = (marks: Squares, { game }: Position): string =>
  `open ${spelt(marks.length)} ${whereIs(marks, game)}`;

/** `an open three in row 4`, `two open threes at once, in row 4 and in column d`. */
function openLines(lines: readonly Squares[], position: Position): string {
  const [first] = lines as [Squares];
  if (lines.length === 1) return `an ${openLine(first, position)}`;
  const places = lines.map((marks) => whereIs(marks, position.game));
  return `${spelt(lines.length)} open ${spelt(first.length)}s at once, ${listOf(places, 'and')}`;
}

/** `win at h8, where Black may not play because it makes a double three`. */
const winOn = ({ square, reason }: Trap, black: string): string =>
  `win at ${square}, where ${black} may not play because it makes ${reason === 'overline' ? 'an' : 'a'} ${reason}`;

function sayPurpose(purpose: MnkPurpose, scene: Scene<MnkDetails>): PurposeWords {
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
        effect: `blocks ${owner}'s line ${where}`,
      };
    case 'forks':
      return {
        idea: `${mover} can make a fork: one move that threatens to win in two places.`,
        effect: `threatens to win at ${allOf(purpose.wins)}`,
      };
    case 'stops-fork': {
      const { open, square } = purpose.fork;
      return open
        ? {
            idea: `${owner} has an ${openLine(open, position)}: one more mark there threatens to win at both ends.`,
            effect: `stops ${owner}'s ${openLine(open, position)}`,
          }
        : {
            idea: `${owner} is ready to fork: to threaten to win in two places with one move.`,
            effect: `stops ${owner} from making two threats at once with ${square}`,
          };
    }
    case 'traps': {
      const black = name(rivalOf(position.turn!));
      return {
        idea: `${mover} can make a four that ${black} could block only on a forbidden point.`,
        effect: `threatens to ${winOn(purpose.trap, black)}`,
      };
    }
    case 'stops-trap':
      return {
        idea: `${owner} is ready to make a four that ${mover} could block only on a forbidden point.`,
        effect: `stops ${owner} from winning on the forbidden point ${purpose.trap.square}`,
      };
    case 'trapped':
      return { idea: `${owner} threatens to ${winOn(purpose.trap, mover)}.`, effect: '' };
    case 'threatens': {
      const { square, open } = purpose;
      const more = open.length > 0 ? ` and makes ${openLines(open, position)}` : '';
      return {
        idea: `${mover} can threaten to win${more && ', and start a second threat with the same move'}.`,
        effect: `threatens to win at ${square}${more}`,
      };
    }
    case 'opens': {
      const { open } = purpose;
      const line = `open ${spelt(open[0]!.length)}`;
      const what = open.length > 1 ? `more than one ${line} at once` : `an ${line}`;
      return {
        idea: `${mover} can make ${what}: an open line has room to grow at both ends.`,
        effect: `makes ${openLines(open, position)}`,
      };
    }
    default: {
      const marks = `${owner}'s ${purpose.marks === 1 ? 'mark' : `${spelt(purpose.marks)} marks`}`;
      return purpose.kind === 'builds'
        ? { idea: `Build on ${marks} ${where}.`, effect: `builds on ${marks} ${where}` }
        : {
            idea: `Get in the way of ${marks} ${where}.`,
            effect: `gets in the way of ${marks} ${where}`,
          };
    }
  }
}

function sayFault(fault: MnkFault, scene: Scene<MnkDetails>): string {
  const { position, move, name } = scene;
  if (fault.kind === 'idle') return `${move} neither adds to a line nor blocks one`;
  if (fault.kind === 'cramped') {
    const { lines, better, betterLines } = fault;
    return `${move} lies on only ${lines} possible line${lines === 1 ? '' : 's'} for ${name(position.turn!)}, and ${better} on ${betterLines}`;
  }
  if (!('seat' in fault)) return saySwapFault(fault, scene);
  const rival = name(fault.seat);
  switch (fault.kind) {
    case 'unblocked': {
      const line = `${rival}'s line ${whereIs(fault.run, position.game)}`;
      const can = fault.seat === position.play(move).turn ? 'can' : 'threatens to';
      return `${move} leaves ${line} unblocked, so ${rival} ${can} win at ${fault.square}`;
    }
    case 'fork-left': {
      const { open, square } = fault.fork;
      const threat = `${square} threatens to win at ${allOf(fault.wins)}, and only one can be blocked`;
      return open
        ? `${move} does not stop ${rival}'s ${openLine(open, position)}: ${threat}`
        : `${move} allows a fork: ${rival}'s ${threat}`;
    }
    case 'fork-forced':
      return `${move} lets ${rival} force a fork: after ${fault.line.join(' ')}, ${rival} threatens to win at ${allOf(fault.wins)}`;
    case 'trap-forced':
      return `${move} walks into a trap: after ${fault.line.join(' ')}, ${rival} threatens to ${winOn(fault.trap, name(position.turn!))}`;
    case 'open-allowed':
      return `${move} lets ${rival} play ${fault.reply}, which makes ${openLines(fault.open, position)}`;
    case 'attack':
      return `${move} lets ${rival} make one threat after another: ${fault.line.join(' ')}`;
    case 'square-left':
      return `${move} leaves ${fault.reply} to ${rival}, and that was the best square for both`;
  }
}

export const mnkTutor: Tutor<MnkDetails, MnkPurpose, MnkFault> = {
  hasMarks: true,
  threats: (position) =>
    seatsOf(position.game.rules).flatMap((seat) =>
      winningSquares(position, seat).map((move) => ({ move, seat, kind: 'wins' as const })),
    ),
  purposeOf,
  faultOf,
  sayPurpose,
  sayFault,
  sayWin: ({ winningLines, game }) =>
    listOf(
      winningLines.map((line) => `${spelt(line.length)} ${whereIs(line, game)}`),
      'and',
    ),
  puzzleKit: () => import('./mnk-puzzles/kit.js'),
};
