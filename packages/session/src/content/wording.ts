import { quarto, type Game, type Position, type Seat } from '@inarow/engine';
import { listOf, MARKS, sideOfSeat } from '@inarow/engine/internal';
import { capitalised, plural } from './grammar.js';
import { colourOfSeat, colourOfSide } from './games/colours.js';
import { choiceIn, guideTo } from './games/guides.js';
import { DRAWS_THAT_END_A_MATCH, playersOf, scoreOf, type Match } from '../match/match.js';
import type { Contestant } from '../match/players.js';
import { playerIn, playerToMove, winnerOf, type Round } from '../match/round.js';

export const DEAD_DRAW_TEXT = 'Nobody can make a line any more.';

/** `Tic-tac-toe`, `5x5 board`, `Ultimate`. */
export const gameTitle = (game: Game): string => guideTo(game).title(game);

/** `4 in a row`, `3 boards in a row`. */
export const gameGoal = (game: Game): string => guideTo(game).goal(game);

/** A game of the user's own may state no goal. */
export const titleAndGoal = (game: Game, between: string): string =>
  [gameTitle(game), gameGoal(game)].filter(Boolean).join(between);

/** The rules that a player could not guess from the title and the goal: `A won board closes`. */
export const rulesInForce = (game: Game): string[] =>
  guideTo(game).options.flatMap((option) => choiceIn(game, option).inForce ?? []);

/** `Ultimate: 3 boards in a row. A won board closes`. */
export const gameSummary = (game: Game): string =>
  [titleAndGoal(game, ': '), ...rulesInForce(game)].join('. ');

/** `Human`, `Hard`, or the spec of any other bot as it is. */
export const playerLabel = ({ spec }: { readonly spec: string }): string =>
  /^(human|easy|medium|hard|max)$/.test(spec)
    ? capitalised(spec)
    : spec.replace(/^ladder:rating=/, 'Ladder ');

/** `First to 5 wins`, or nothing for single games. */
export const targetText = ({ wins }: Match): string =>
  wins === null ? '' : `First to ${plural(wins, 'win')}`;

/** What the seat to move has to do, to go after a name: `to place TBQD`, `to move as White`. */
export function taskText(position: Position): string {
  const task = guideTo(position.game).task(position);
  const colour = task === 'to move' && position.turn && colourOfSeat(position, position.turn);
  return colour ? `${task} as ${colour}` : task;
}

/**
 * A seat of a position, for a form to offer: `X`, `White, to move`, `Seat 2`. `hasStones` is for an
 * app that draws the marks as black and white stones.
 */
export function sideText(position: Position, seat: Seat, hasStones = false): string {
  const mark = position.game.name === quarto.name ? `Seat ${seat}` : MARKS[seat - 1]!;
  const side = hasStones ? sideOfSeat(position, seat) : null;
  const colour = side === null ? colourOfSeat(position, seat) : colourOfSide(side);
  return (colour ?? mark) + (seat === position.turn ? ', to move' : '');
}

/** What a round has come to, in a few words: `Ada to place TBQD`, `Ada wins`, `Draw`. */
export function statusText(round: Round): string {
  const { position, result } = round;
  const toMove = playerToMove(round);
  if (toMove) return `${toMove.name} ${taskText(position)}`;
  return result === 'draw' ? 'Draw' : `${winnerOf(round)!.name} wins`;
}

/** The move that led to a position of the round: `Hal plays e5 and takes the centre board`. */
export function moveText(round: Round, position: Position = round.position): string {
  const mover = playerIn(round, position.previous?.turn ?? null);
  return mover ? `${mover.name} ${guideTo(position.game).moveText(position)}` : '';
}

/** How a round ended, to go after {@link statusText}: `Quarto! Four tall pieces in row 2.` */
export function endingText(round: Round): string {
  const { position, result, termination, reason, seats } = round;
  if (result === null) return '';
  if (position.outcome) {
    const guide = guideTo(position.game);
    return position.outcome.winner
      ? guide.win(position)
      : (guide.draw?.(position) ?? 'No move is left.');
  }
  const loser = playerIn(round, round.loser);
  if (!loser && termination === 'time' && result === 'draw') {
    return `${playerIn(round, position.turn)!.name} ran out of time, but nobody else can make a line.`;
  }
  if (!loser) return termination === 'agreement' ? 'By agreement.' : '';
  const forfeited = `forfeited${reason ? ` (${reason})` : ''}`;
  const how =
    termination === 'forfeit' ? forfeited : termination === 'time' ? 'ran out of time' : 'resigned';
  return `${loser.name} ${how}${seats.length > 2 ? ', and the others draw' : ''}.`;
}

/** `Ada: 2, Hal: 1, 3 draws`. */
export function scoreText(match: Match): string {
  const { wins, draws } = scoreOf(match);
  const points = playersOf(match).map(({ name, index }) => `${name}: ${wins[index]}`);
  return [...points, ...(draws > 0 ? [plural(draws, 'draw')] : [])].join(', ');
}

/** `Ada wins the match`, or nothing while it goes on. */
export function matchEndText(match: Match): string {
  const { end, champion } = scoreOf(match);
  if (!end) return '';
  const verdict = champion ? `${champion.name} wins the match` : 'The match is tied';
  return end === 'draws' ? `${verdict} after ${DRAWS_THAT_END_A_MATCH} draws in a row` : verdict;
}

const ASSISTS = new Map([
  ['hint', 'hints'],
  ['takeback', 'a takeback'],
  ['threats', 'threat marks'],
  ['level', 'a change of player'],
  ['replay', 'the moves of an earlier game'],
  ['position', 'a given opening'],
]);

/** `Played with hints and undo`, or nothing if the rounds were played without help. */
export function assistText(...rounds: readonly Round[]): string {
  const taken = new Set(rounds.flatMap(({ assists }) => assists));
  const isSetUp = rounds.some(({ position }) => position.setup !== null);
  const words = [...taken].map((help) =>
    help === 'position' && isSetUp ? 'a set-up position' : (ASSISTS.get(help) ?? help),
  );
  return words.length === 0 ? '' : `Played with ${listOf(words, 'and')}`;
}

/** Tells the user that a person stands in for a player that a record could not start. */
export const absenceText = ({ name, absent }: Contestant): string =>
  absent === null
    ? ''
    : `${name} was played by ${absent}, which a saved game cannot start. A person has the seat until you pick a player for it.`;
