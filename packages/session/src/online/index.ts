/**
 * The rules and messages of online play, for the server. All of it is pure.
 *
 * @packageDocumentation
 */
export { REQUESTS } from '../hosts/command.js';
export { timeBudget } from '../match/time-budget.js';
export { writeTimeControl } from '../match/time-control.js';
export { whyBadName } from '../setup/names.js';
export { deadlineOf, settled } from './deadlines.js';
export { invite, join, ME, OPEN, SEAT_CHOICES, type Invitation } from './invitation.js';
export { isLoopback, readMatchLink, readServerAddress, writeMatchLink } from './match-link.js';
export {
  goesOn,
  indexOfMember,
  moverOf,
  seatOf,
  statusOf,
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
