import type { Position } from '@inarow/engine';
import {
  absenceText,
  addedGame,
  clockText,
  DEAD_DRAW_TEXT,
  describeMove,
  endingText,
  gameSummary,
  matchEndText,
  moveText,
  openingText,
  playerLabel,
  scoreText,
  statusText,
  SYSTEM,
  targetText,
  taskText,
  timeControlText,
  timesLeft,
  type Change,
  type MatchState,
  type Round,
} from '@inarow/session';
import { textBoard } from '../boards/text-board.js';
import { viewOf } from '../boards/views.js';

const MOST_MOVES_LISTED = 16;

export function boardText({ position, round }: Pick<MatchState, 'position' | 'round'>): string {
  const markers = round.seats.map(({ marker }) => marker);
  return textBoard(position, markers, round.result !== null);
}

export function introduction({ match, round, position }: MatchState): string[] {
  const clock = round.clock && `Clock: ${timeControlText(round.clock.control)}`;
  const facts = [gameSummary(position.game), targetText(match), clock];
  return [
    `${facts.filter(Boolean).join('. ')}.`,
    ...round.seats.flatMap((player) => absenceText(player) || []),
  ];
}

export function roundOpening({ match, round, position, online }: MatchState): string[] {
  const cast = round.seats.map((player) => {
    const isOthersBot = player.kind === 'remote' && online?.badges[player.index]!.startsWith('bot');
    const label = isOthersBot ? 'bot' : playerLabel(player);
    return `${player.name} (${player.marker}, ${label.replace(/^./, (first) => first.toLowerCase())})`;
  });
  const number = match.wins === null ? '' : `Round ${match.rounds.length}: `;
  const { setup, moves } = position;
  return [
    `${number}${cast.join(' against ')}.`,
    ...(setup === null ? [] : [`Set up as ${setup}`]),
    ...(moves.length > 0 ? [`Moves so far: ${moves.join(' ')}`] : []),
  ];
}

export function ending(state: MatchState): string[] {
  const { match, round, phase } = state;
  if (round.result === null) return [];
  return [
    '',
    boardText(state),
    `${statusText(round)}. ${endingText(round)}`.trim(),
    ...(match.wins === null ? [] : [`Score: ${scoreText(match)}.`]),
    ...(phase === 'match-over' ? [`${matchEndText(match)}.`] : []),
  ];
}

/** What to say of a position in which no move has been played. */
export const startText = ({ setup, game }: Position): string => {
  if (addedGame(game)) return 'The game is at its start.';
  return setup === null ? 'The board is empty.' : 'The board is as it was set up.';
};

function news(state: MatchState, change: Change): string[] {
  const { round, position, tree } = state;
  const last = position.lastMove
    ? `The last move is now ${describeMove(position.lastMove)}.`
    : startText(position);
  switch (change) {
    case 'start':
      return [...introduction(state), ...roundOpening(state), ...ending(state)];
    case 'next':
      return ['', ...roundOpening(state)];
    case 'move':
      return [`${moveText(round)}.`, ...ending(state)];
    case 'resign':
    case 'forfeit':
    case 'flag':
    case 'draw':
      return ending(state);
    case 'sync':
      return state.notice ? [...roundOpening(state), ...ending(state)] : [];
    case 'undo':
    case 'restart':
      return [`Taken back. ${last}`];
    case 'redo':
      return [`Played again. ${last}`, ...ending(state)];
    case 'tree':
      return [...(tree ?? [])];
    default:
      return [];
  }
}

/** What to print when the game has changed. */
export const narrate = (state: MatchState, change: Change): string[] => [
  ...(state.notice ? [state.notice] : []),
  ...news(state, change),
];

/** Nothing if the round has no clock. */
export function clockLines(round: Round): string[] {
  const times = timesLeft(round, SYSTEM.now());
  const clocks = times?.map((left, at) => `${round.seats[at]!.name} ${clockText(left)}`);
  return clocks ? [`Time left: ${clocks.join(', ')}.`] : [];
}

/** The lines that ask a person for a move. */
export function question(state: MatchState, most = MOST_MOVES_LISTED): string[] {
  const { position, toMove, deadDraw } = state;
  // Listing a call only when it is legal would give the line away.
  const call = viewOf(position.game).call?.(position.game);
  const moves = position.legalMoves.filter((move) => move !== call?.move);
  // With no board, the list is all that a player has to go by.
  const isListed = moves.length <= most || position.game.squares.length === 0;
  const listed = isListed ? ` Legal moves: ${moves.join(' ')}.` : '';
  return [
    ...clockLines(state.round),
    ...[openingText(position)].filter(Boolean),
    ...(deadDraw ? [`${DEAD_DRAW_TEXT} Type draw to call it a draw.`] : []),
    `${toMove!.name} (${toMove!.marker}) ${taskText(position)}.${listed}${call ? ` Type ${call.move} to call a line.` : ''}`,
  ];
}
