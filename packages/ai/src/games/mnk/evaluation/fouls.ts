/** What Black's pattern on a square says about renju's forbidden points. */
import {
  ALLOWED,
  DEAD,
  DOUBTFUL,
  FIVE,
  FORBIDDEN,
  FOUL,
  FOUR,
  MAKES_FOUR,
  NO_THREAT,
  OPEN_THREE,
  PATTERNS,
} from './codes.js';
import { shapeIn } from './patterns.js';

function verdictOf(pattern: number): number {
  let [fours, threes, fouls] = [0, 0, 0];
  for (let direction = 0; direction < 4; direction++) {
    const shape = shapeIn(pattern, direction);
    if (shape === FIVE) return ALLOWED;
    if (shape >= FOUL) fouls++;
    else if (shape >= FOUR) fours++;
    else if (shape >= OPEN_THREE) threes++;
  }
  if (fouls > 0 || fours > 1) return FORBIDDEN;
  return threes > 1 ? DOUBTFUL : ALLOWED;
}

let verdicts: Uint8Array | undefined;

/** The verdict for each pattern. */
export const foulsByPattern = (): Uint8Array =>
  (verdicts ??= new Uint8Array(PATTERNS).map((_, pattern) => verdictOf(pattern)));

/** The same pattern with each foul line counted as dead. */
function withoutFouls(pattern: number): number {
  let rest = 0;
  for (let direction = 0; direction < 4; direction++) {
    const shape = shapeIn(pattern, direction);
    rest |= (shape >= FOUL ? DEAD : shape) << (direction * 4);
  }
  return rest;
}

/**
 * Makes the tables Black's. A doubtful point is nearly always forbidden, so it is worth nothing, and
 * is no fork: every fork that the searches count on is a legal move.
 */
export function restrictToRenju(threats: Uint8Array, kinds: Int16Array): void {
  foulsByPattern().forEach((verdict, pattern) => {
    const threat = threats[pattern]!;
    if (verdict === ALLOWED) {
      // A five wins, even beside a foul.
      threats[pattern] = threats[withoutFouls(pattern)]!;
      kinds[pattern] = kinds[withoutFouls(pattern)]!;
    } else {
      threats[pattern] = verdict === DOUBTFUL ? Math.min(threat, MAKES_FOUR) : NO_THREAT;
      kinds[pattern] = kinds[DEAD]!;
    }
  });
}
