// What a round says of the user's strength.
import { isUser } from './players.js';
import { winnerOf, type FairResult, type Round } from './round.js';

/**
 * Null unless the user played a whole game against one built-in bot at its full strength, with no
 * help. What is undone after such an end does not change it.
 */
export function fairResultOf(round: Round): FairResult | null {
  if (round.firstResult) return round.firstResult;
  const { seats, result, assists, setupMoves, botTime, link } = round;
  const bot = seats.find(({ kind }) => kind === 'bot');
  const isFair = assists.length === 0 && setupMoves === 0 && botTime === undefined;
  if (result === null || !isFair || link !== null) return null;
  if (!bot || seats.length !== 2 || !seats.some(isUser)) return null;
  const winner = winnerOf(round);
  return { bot: bot.spec, outcome: !winner ? 'draw' : winner === bot ? 'loss' : 'win' };
}
