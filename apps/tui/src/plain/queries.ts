import { rulesOf, type MatchState } from '@inarow/session';
import { ONLINE_WORDS, WORDS } from '../play/words.js';
import { helpLines } from './help.js';
import { boardText, clockLines, question } from './narration.js';

function help({ position, round, isStored, online }: MatchState): string[] {
  return helpLines(position.game, {
    board: 'show the board',
    moves: 'list the moves so far',
    legal: 'list every legal move',
    ...(round.clock && { clock: 'tell the time that is left' }),
    ...(online ? ONLINE_WORDS : { ...WORDS, hint: 'get the idea, and then the move' }),
    rules: 'explain the game',
    help: 'show this',
    quit: online ? 'leave; you can come back' : isStored ? 'leave; the game is saved' : 'leave',
  });
}

/** The words that only tell something. */
export const QUERIES = new Map<string, (state: MatchState) => readonly string[]>([
  ['help', help],
  ['?', help],
  ['board', (state) => [boardText(state)]],
  ['moves', ({ position }) => [position.moves.join(' ') || 'No move has been played.']],
  ['legal', (state) => (state.toMove ? question(state, Infinity) : ['Nobody is to move.'])],
  ['clock', ({ round }) => (round.clock ? clockLines(round) : ['This game has no clock.'])],
  ['rules', ({ position }) => rulesOf(position.game)?.paragraphs ?? []],
]);
