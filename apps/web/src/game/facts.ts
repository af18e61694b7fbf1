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

/** `3+2`, or nothing if the match has none. */
export function clockOf(match: Match): string {
  const { clock } = currentRound(match);
  return clock ? timeControlText(clock.control) : '';
}

/** What there is to know about a match beside its players, the most useful first. */
export function factsOf(match: Match, round = match.rounds.length): string[] {
  const { draws } = scoreOf(match);
  const several = isSeries(match);
  return [
    // The clock shares the first line, which a low screen has room for.
    [gameGoal(gameOf(match)), clockOf(match)].filter(Boolean).join(' · '),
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
