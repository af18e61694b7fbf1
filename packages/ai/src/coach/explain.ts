import type { Seat } from '@inarow/engine';
import { firstTurn, playLine, winningTurn } from './turns.js';
import type { Fact, Mistake, Names, Purpose, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns } from './words.js';

type Line = readonly string[];

/** Why a move was a mistake. A `line` follows the move, and an `instead` replaces it. */
export type Reason =
  | { kind: 'missed-win'; instead: Line }
  | { kind: 'missed-forced-win'; instead: Line; turns?: number; purpose?: Purpose }
  | { kind: 'fault'; fault: Fact }
  | { kind: 'forced-loss'; seat: Seat; line: Line; turns?: number }
  | { kind: 'missed-purpose'; better: string; purpose: Purpose }
  | { kind: 'line'; better: string; line: Line };

const MOVES_SHOWN = 4;

/** Who wins a proven loss. With more than two seats, only a line played to its end can tell. */
function winnerAfter({ position, move, refutation }: Mistake): Seat | null {
  if (position.game.seats === 2) return 3 - position.turn!;
  return playLine(position, [move, ...refutation]).outcome?.winner ?? null;
}

/** The simplest true reason, from the position and from what the search proved. */
export function reasonFor(mistake: Mistake): Reason {
  const { position, move, refutation, betterLine, before, after } = mistake;
  const tutor = tutorOf(position.game);
  const better = betterLine[0]!;
  const instead = firstTurn(position, betterLine);
  if (playLine(position, instead).outcome?.winner === position.turn) {
    return { kind: 'missed-win', instead };
  }
  const found = tutor.purposeOf(position, better);
  const isTelling = found && !found.slight && found.kind !== tutor.purposeOf(position, move)?.kind;
  const purpose = isTelling ? found : undefined;
  const missed: Reason | undefined =
    before.value === 'win'
      ? { kind: 'missed-forced-win', instead, turns: before.winIn, purpose }
      : undefined;
  if (missed && after.value !== 'loss') return missed;

  const fault = tutor.faultOf(mistake);
  if (fault) return { kind: 'fault', fault };
  const seat = after.value === 'loss' ? winnerAfter(mistake) : null;
  if (seat) return { kind: 'forced-loss', seat, line: refutation, turns: after.lossIn };
  if (missed) return missed;
  return purpose
    ? { kind: 'missed-purpose', better, purpose }
    : { kind: 'line', better, line: refutation };
}

const sayLine = (line: Line): string => line.slice(0, MOVES_SHOWN).join(' ');

/** `, with three in column b`, for a turn that wins. */
export function sayWinOf({ position }: Scene, turn: Line = winningTurn(position)): string {
  const win = tutorOf(position.game).sayWin(playLine(position, turn));
  return win ? `, with ${win}` : '';
}

function sayReason(reason: Reason, scene: Scene): string {
  const { position, move, name } = scene;
  const tutor = tutorOf(position.game);
  const deed = (better: string, purpose: Purpose): string =>
    tutor.sayPurpose(purpose, { ...scene, move: better }).deed;
  switch (reason.kind) {
    case 'missed-win':
      return `${reason.instead.join(' and then ')} would have won at once${sayWinOf(scene, reason.instead)}.`;
    case 'missed-forced-win': {
      const { instead, turns, purpose } = reason;
      const how = purpose ? `: it ${deed(instead[0]!, purpose)}` : '';
      return `${instead.join(' and then ')} would have forced a win${inTurns(turns)}${how}.`;
    }
    case 'fault':
      return tutor.sayFault(reason.fault, scene);
    case 'forced-loss': {
      const { seat, line, turns } = reason;
      if (position.play(move).outcome)
        return `${move} ends the game, and ${name(seat)} wins${sayWinOf(scene, [move])}.`;
      const play = line.length > 0 ? `; best play begins ${sayLine(line)}` : '';
      return `After ${move}, ${name(seat)} can force a win${inTurns(turns)}${play}.`;
    }
    case 'missed-purpose':
      return `${reason.better} was stronger: it ${deed(reason.better, reason.purpose)}.`;
    case 'line': {
      const play =
        reason.line.length > 0
          ? `; after ${move}, the expected play is ${sayLine(reason.line)}`
          : '';
      return `${reason.better} was stronger${play}.`;
    }
  }
}

/** One sentence on why a move was a mistake. */
export const explain = (mistake: Mistake, names?: Names): string =>
  sayReason(reasonFor(mistake), sceneOf(mistake.position, mistake.move, names));

/** The same without naming a better move, for someone who is still looking for one. */
export function explainUnspoilt(mistake: Mistake, names?: Names): string {
  const { position, move, refutation, before, after } = mistake;
  const scene = sceneOf(position, move, names);
  const fault = tutorOf(position.game).faultOf(mistake);
  if (fault) return sayReason({ kind: 'fault', fault }, scene);
  const seat = after.value === 'loss' ? winnerAfter(mistake) : null;
  if (seat)
    return sayReason({ kind: 'forced-loss', seat, line: refutation, turns: after.lossIn }, scene);
  if (before.value === 'win' && after.value) return `${move} only draws, and there is a win here.`;
  const play = refutation.length > 0 ? `; the expected play is ${sayLine(refutation)}` : '';
  return `There is a stronger move than ${move}${play}.`;
}
