/**
 * The rules and messages of online play, for the server. All of it is pure.
 *
 * @packageDocumentation
 */
export { REQUESTS } from '../hosts/command.js';
export { timeBudget } from '../match/time-budget.js';
export { writeTimeControl } from '../match/time-control.js';
export { GUEST, likeness, whyBadName } from '../setup/names.js';
export { MOST_ENTRANTS } from './club-protocol.js';
export type {
  ClubAnswer,
  ClubRequestName,
  Player,
  PlayedGame,
  Rating,
  Terms,
} from './club-protocol.js';
export type {
  Lobby,
  Mine,
  Tournament,
  TournamentHead,
  TournamentPlan,
  Wish,
} from './club-protocol.js';
export { readTerms, termsOf } from './terms.js';
export { tournamentOffers, type TournamentAction } from './tournament-offers.js';
export { SHORTEST_PASSPHRASE } from '../content/club.js';
export { newMatchId } from '../match/ids.js';
export { deadlineOf, INVITATION_LIFE, settled } from './deadlines.js';
export { invite, join, ME, OPEN, SEAT_CHOICES, type Invitation } from './invitation.js';
export {
  isLoopback,
  readMatchLink,
  readServerAddress,
  writeMatchLink,
  writeTournamentLink,
} from './match-link.js';
export {
  goesOn,
  indexOfMember,
  isAtOpening,
  moverOf,
  seatOf,
  statusOf,
  type MatchRating,
  type Member,
  type OnlineMatch,
} from './online-match.js';
export {
  ANSWERS,
  PROTOCOL_VERSION,
  type Answer,
  type Attendance,
  type RequestName,
  type Update,
} from './protocol.js';
export { botMoved, referee, type OnlineAction } from './referee.js';
export { denied, granted, STATUSES, type Refusal, type RefusalCode, type Reply } from './reply.js';
export {
  fromSnapshot,
  playersIn,
  roundData,
  roundFrom,
  snapshotOf,
  type RoundData,
  type Snapshot,
} from './snapshot.js';
export type { Moment } from './steps.js';
