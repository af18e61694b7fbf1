import {
  currentRound,
  gameGoal,
  gameOf,
  isComputer,
  isSeries,
  playerLabel,
  playersOf,
  rulesInForce,
  scoreOf,
  targetText,
  timeControlText,
  type Match,
} from '@inarow/session';

/** `Clock 3+2`, or nothing if the match has none. */
export function clockFact(match: Match): string {
  const { clock } = currentRound(match);
  return clock ? `Clock ${timeControlText(clock.control)}` : '';
}

/** What there is to know about a match beside its players, the most useful first. */
export function factsOf(match: Match, round = match.rounds.length): string[] {
  const { draws } = scoreOf(match);
  const several = isSeries(match);
  return [
    gameGoal(gameOf(match)),
    clockFact(match),
    targetText(match),
    several ? `Round ${round}` : '',
    // It is there from the start, since a line that grew at the first draw could move the board.
    several ? `Draws: ${draws}` : '',
    ...rulesInForce(gameOf(match)),
  ].filter((fact) => fact !== '');
}

/** `Ada v Hal (Hard)`. */
export const lineUp = (match: Match): string =>
  playersOf(match)
    .map((player) => (isComputer(player) ? `${player.name} (${playerLabel(player)})` : player.name))
    .join(' v ');
