/**
 * The words, links and types of a server's club, for the apps. It holds no connection: see `Club` in
 * `./remote`.
 *
 * @packageDocumentation
 */
export * from './content/club.js';
export { MOST_ENTRANTS } from './online/club-protocol.js';
export type {
  ClubAnswer,
  Lobby,
  Mine,
  PlayedGame,
  Player,
  Rating,
  Terms,
} from './online/club-protocol.js';
export type { Tournament, TournamentHead, TournamentPlan, Wish } from './online/club-protocol.js';
export {
  readTournamentLink,
  tournamentLink,
  writeMatchLink,
  writeTournamentLink,
} from './online/match-link.js';
export { gameDue, tournamentOffers, type TournamentAction } from './online/tournament-offers.js';
