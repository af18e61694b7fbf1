import {
  gameGoal,
  gameOf,
  isComputer,
  isSeries,
  playerLabel,
  playersOf,
  plural,
  rulesInForce,
  scoreOf,
  targetText,
  type Match,
} from '@inarow/session';

/** What there is to know about a match beside its players, the most useful first. */
export function factsOf(match: Match, round = match.rounds.length): string[] {
  const { draws } = scoreOf(match);
  const several = isSeries(match);
  return [
    gameGoal(gameOf(match)),
    targetText(match),
    several ? `Round ${round}` : '',
    several && draws > 0 ? plural(draws, 'draw') : '',
    ...rulesInForce(gameOf(match)),
  ].filter((fact) => fact !== '');
}

/** `Ada v Hal (Hard)`. */
export const lineUp = (match: Match): string =>
  playersOf(match)
    .map((player) => (isComputer(player) ? `${player.name} (${playerLabel(player)})` : player.name))
    .join(' v ');
