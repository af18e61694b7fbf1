/**
 * Online play, for the apps. It holds the Socket.IO client, so they load it only when it is needed.
 *
 * @packageDocumentation
 */
export {
  matchOfInvitation,
  ME,
  MOST_ONLINE_WINS,
  OPEN,
  SEAT_CHOICES,
  type Invitation,
} from '../online/invitation.js';
export {
  isLoopback,
  readMatchLink,
  readServerAddress,
  type MatchLink,
} from '../online/match-link.js';
export type { Refusal, Reply } from '../online/reply.js';
export { Club } from './club.js';
export type { LiveView, ViewState } from './live-view.js';
export type { Introduction } from './sign-in.js';
export { inviteOnline, openOnline } from './open.js';
export type { RemoteHost, RemoteOptions } from './remote-host.js';
