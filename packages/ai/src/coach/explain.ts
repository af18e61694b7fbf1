import type { Position, Seat } from '@inarow/engine';
import { firstTurn, playLine, rivalOf, winningTurn } from './turns.js';
import type { Mistake, Names, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns, sayTurn } from './words.js';

type Line = readonly string[];

const MOVES_SHOWN = 4;

const sayLine = (line: Line): string => line.slice(0, MOVES_SHOWN).join(' ');

const sayBestPlay = (line: Line): string => ` (best play begins ${sayLine(line)})`;

/** `, with three in column b`, for a turn that wins. */
export function sayWinOf({ position }: Scene, turn: Line = winningTurn(position)): string {
  const win = tutorOf(position.game).sayWin(playLine(position, turn));
  return win ? `, with ${win}` : '';
}

/** What the better move does that is worth telling, unless the move that was played does as much. */
function betterEffect(scene: Scene, better: string): string | undefined {
  const { position, move } = scene;
  const tutor = tutorOf(position.game);
  const [purpose, played] = [better, move].map((one) => tutor.purposeOf(position, one));
  if (!purpose || purpose.slight || (played?.kind === purpose.kind && !played.slight))
    return undefined;
  return tutor.sayPurpose(purpose, { ...scene, move: better }).effect;
}

/** `h7, which makes an open three in column h`, if the next seat's reply presses. */
function sayReply(
  { refutation: [reply] }: Mistake,
  { position, move, name }: Scene,
): string | undefined {
  const [tutor, next] = [tutorOf(position.game), position.play(move)];
  if (reply === undefined || next.turn === position.turn) return undefined;
  const purpose = tutor.purposeOf(next, reply);
  if (!purpose?.presses) return undefined;
  return `${reply}, which ${tutor.sayPurpose(purpose, { name, position: next, move: reply }).effect}`;
}

/** Who wins a proven loss. With more than two seats, only a line played to its end can tell. */
function winnerAfter(next: Position, refutation: Line): Seat | null {
  if (next.game.seats === 2) return rivalOf(next.previous!.turn!);
  return playLine(next, refutation).outcome?.winner ?? null;
}

function sayForcedLoss(mistake: Mistake, scene: Scene): string | undefined {
  const { refutation, after } = mistake;
  const { position, move, name } = scene;
  const next = position.play(move);
  const seat = after.value === 'loss' ? winnerAfter(next, refutation) : null;
  if (!seat) return undefined;
  if (next.outcome)
    return `${move} ends the game, and ${name(seat)} wins${sayWinOf(scene, [move])}`;
  const loss = `${move} lets ${name(seat)} force a win${inTurns(after.lossIn)}`;
  const reply = next.turn === seat && sayReply(mistake, scene);
  if (reply) return `${loss}, starting with ${reply}`;
  return refutation.length > 0 ? loss + sayBestPlay(refutation) : loss;
}

/** The harm that the move does, if it is plain or proven; or with `slight`, even if it is small. */
function sayHarm(mistake: Mistake, scene: Scene, slight = false): string | undefined {
  const tutor = tutorOf(mistake.position.game);
  const fault = tutor.faultOf(mistake);
  if (fault && (slight || !fault.slight)) return tutor.sayFault(fault, scene);
  const forced = sayForcedLoss(mistake, scene);
  if (forced || !mistake.isHopeless) return forced;
  const reply = sayReply(mistake, scene);
  return (
    reply && `${scene.move} lets ${scene.name(scene.position.play(scene.move).turn!)} play ${reply}`
  );
}

const sayPlay = ({ move, refutation }: Mistake): string =>
  refutation.length > 0 ? `; after ${move}, the expected play is ${sayLine(refutation)}` : '';

/** The simplest true reason, from the position and from what the search proved. */
function sayReason(mistake: Mistake, scene: Scene): string {
  const { position, move, betterLine, before, after } = mistake;
  const better = betterLine[0]!;
  const instead = firstTurn(position, betterLine);
  if (playLine(position, instead).outcome?.winner === position.turn) {
    return `${sayTurn(instead)} would have won at once${sayWinOf(scene, instead)}`;
  }
  const effect = betterEffect(scene, better);
  const how = effect ? `: it ${effect}` : '';
  const harm = sayHarm(mistake, scene);
  if (before.value === 'win') {
    const missed = `would have forced a win${inTurns(before.winIn)}`;
    if (harm && after.value === 'loss') return `${harm}; ${better} ${missed}`;
    if (effect) return `${better} ${missed}${how}`;
    const line = betterLine.length > 1 ? sayBestPlay(betterLine) : '';
    return `${better} ${missed}${line}${after.value === 'draw' ? `; ${move} only draws` : ''}`;
  }
  if (harm) return harm;
  if (effect) return `${better} was stronger${how}`;
  return sayHarm(mistake, scene, true) ?? `${better} was stronger${sayPlay(mistake)}`;
}

/** One sentence on why a move was a mistake. */
export const explain = (mistake: Mistake, names?: Names): string =>
  `${sayReason(mistake, sceneOf(mistake.position, mistake.move, names))}.`;

/** The same without naming a better move, for someone who is still looking for one. */
export function explainUnspoilt(mistake: Mistake, names?: Names): string {
  const { position, move, before, after } = mistake;
  const harm = sayHarm(mistake, sceneOf(position, move, names));
  if (harm) return `${harm}.`;
  if (before.value === 'win' && after.value === 'draw')
    return `${move} only draws, and there is a win here.`;
  return `There is a stronger move${sayPlay(mistake)}.`;
}
