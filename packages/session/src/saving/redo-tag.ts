// The `Redo` tag holds what was undone, so that redo still works after a reload. Each step lists
// the moves that it adds and any ending, as in `b2 a1; c3; resignation-1`.
import { playMoves, type Position, type Result } from '@inarow/engine';
import { movedTo, progressOf, type Progress, type Round } from '../match/round.js';
import { endingCode, withEnding } from '../setup/link.js';

const ENDING = /(?:^| )(agreement|time|[a-z]+-\d)$/;

export function writeRedo({ position, redo }: Round): string | null {
  let played = position.moves.length;
  const steps = redo.toReversed().map((step) => {
    const moves = step.position.moves.slice(played);
    played += moves.length;
    return [...moves, endingCode(step) ?? []].flat().join(' ');
  });
  return steps.join('; ') || null;
}

/** The steps up to the first one that cannot be played. */
export function readRedo(round: Round, text: string | undefined): Progress[] {
  const redo: Progress[] = [];
  let last: Round | null = round;
  for (const step of text?.split(';') ?? []) {
    if (last.result !== null || step.trim() === '') break;
    const played: Result<Position> = playMoves(last.position, step.replace(ENDING, ''));
    if (!played.ok) break;
    const ending = ENDING.exec(step)?.[1];
    last = ending ? withEnding(movedTo(last, played.value), ending) : movedTo(last, played.value);
    if (!last) break;
    redo.unshift(progressOf(last));
  }
  return redo;
}
