// How an online match is made, and how its seats fill.
import { LEVELS } from '@inarow/ai/catalogue';
import { tryNewGame, type Seat } from '@inarow/engine';
import { listOf, quote } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { changingRound, currentRound, playersOf, type Match } from '../match/match.js';
import { HUMAN, isComputer } from '../match/players.js';
import { unless } from '../offer.js';
import { distinctName } from '../setup/names.js';
import { isGiven, startMatch } from '../setup/setup.js';
import { firstQuota } from './lag.js';
import { indexOfMember, statusOf, type Member, type OnlineMatch } from './online-match.js';
import { denied, granted, type Reply } from './reply.js';
import { revised } from './steps.js';

/** The seat of the player who invites. */
export const ME = 'me';
/** A seat for whoever opens the link. */
export const OPEN = 'open';
/** Everything that can fill a seat at a server. No outside program is among them. */
export const SEAT_CHOICES: readonly string[] = [ME, OPEN, ...LEVELS];

/** A server holds all rounds of a match in memory, so it allows fewer than a local match has. */
export const MOST_ONLINE_WINS = 99;

/** What a player asks a server for. */
export interface Invitation {
  readonly game: string;
  /** A diagram from which every round begins, and the seat to move in it. */
  readonly board?: string | null | undefined;
  readonly turn?: Seat | undefined;
  /** The moves after which every round begins. */
  readonly moves?: string | readonly string[] | undefined;
  /** From seat 1 on. Seats that are left out are open, and by default the first is `me`. */
  readonly seats?: readonly string[] | null | undefined;
  readonly clock?: string | null | undefined;
  readonly wins?: number | null | undefined;
  readonly rated?: boolean | null | undefined;
  /** Makes it a challenge to the player with this id or kept name. Nobody else can join. */
  readonly against?: string | null | undefined;
}

function whyBadSeats(seats: readonly string[]): string | null {
  const unknown = seats.find((seat) => !SEAT_CHOICES.includes(seat));
  if (unknown !== undefined) {
    return `a seat is ${listOf(SEAT_CHOICES, 'or')}, not ${quote(unknown)}`;
  }
  return seats.filter((seat) => seat === ME).length > 1 ? 'a player can hold only one seat' : null;
}

/** The match that an invitation describes, with a stand-in name for each person. */
export function matchOfInvitation(
  { game, board, turn, moves, seats: given, clock, wins = null, rated, against }: Invitation,
  environment: Environment,
): Reply<{ match: Match; seats: string[] }> {
  const start = tryNewGame(game, { board, turn, moves });
  if (!start.ok) return denied('malformed', start.error.message);
  const from = start.value;
  const seats = given?.length ? [...given] : [ME];
  while (seats.length < from.game.seats) seats.push(OPEN);
  const isDuel = seats.length === 2 && !seats.some((seat) => seat !== ME && seat !== OPEN);
  const why =
    whyBadSeats(seats) ??
    unless(!rated || isDuel, 'only a game of two seats, with no built-in level, can be rated') ??
    unless(!rated || !isGiven(from), 'a game from a given position cannot be rated') ??
    unless(!against || (isDuel && seats.includes(ME)), 'a challenge is between you and one other');
  if (why) return denied('malformed', why);
  if (wins !== null && (wins < 1 || wins > MOST_ONLINE_WINS)) {
    return denied('malformed', `a match is played to 1 to ${MOST_ONLINE_WINS} wins, not ${wins}`);
  }
  const players = seats.map((seat) => ({
    spec: seat === ME || seat === OPEN ? HUMAN : seat,
    name: '',
    marker: '',
  }));
  const setup = { game, players, starter: 0, wins, empty: null, clock };
  const started = startMatch(setup, environment, { from, isOnline: true });
  if (!started.ok) return denied('malformed', started.error.message);
  const match = changingRound(started.value, (round) => ({
    ...round,
    seats: round.seats.map((player) =>
      isComputer(player) ? player : { ...player, kind: 'remote' },
    ),
  }));
  return granted({ match, seats });
}

/** Two members may have one name, but two players of a round must not. */
function seated(online: OnlineMatch, index: number, member: Member, now: number): OnlineMatch {
  const taken = playersOf(online.match).filter((player) => online.members[player.index]);
  const name = distinctName(
    member.name,
    taken.map((player) => player.name),
  );
  const match = changingRound(online.match, (round) => ({
    ...round,
    seats: round.seats.map((player) => (player.index === index ? { ...player, name } : player)),
  }));
  return { ...online, match, members: online.members.with(index, member), playedAt: now };
}

/** `environment` gives the real time, and `now` is the time that deadlines use. */
export function invite(
  id: string,
  creator: Member,
  invitation: Invitation,
  environment: Environment,
  now: number,
): Reply<OnlineMatch> {
  const made = matchOfInvitation(invitation, environment);
  if (!made.ok) return made;
  const { match, seats } = made.value;
  const round = currentRound(match);
  const online: OnlineMatch = {
    ...{ id, match, revision: 1, creator: creator.id, roundNumber: 1, roundRevision: 1 },
    ...{ calledOff: null, proposal: null, playedAt: now },
    ...{ invited: null, isPaired: false, tournament: null },
    ratings: invitation.rated ? seats.map(() => null) : null,
    members: round.seats.map((player) =>
      isComputer(player) ? { id: `bot:${player.spec}`, name: player.name } : null,
    ),
    proposalsMade: seats.map(() => 0),
    lagQuota: seats.map(() => firstQuota(round.clock)),
  };
  return granted(seats.includes(ME) ? seated(online, seats.indexOf(ME), creator, now) : online);
}

/** The match with a member in the first open seat. It is unchanged if they have a seat already. */
export function join(online: OnlineMatch, member: Member, now: number): Reply<OnlineMatch> {
  if (indexOfMember(online, member.id) !== null) return granted(online);
  const index = online.members.indexOf(null);
  if (index < 0) return denied('full', 'every seat is taken, but you can watch');
  if (online.invited && online.invited.id !== member.id) {
    return denied('full', `the seat is kept for ${online.invited.name}, but you can watch`);
  }
  if (statusOf(online) === 'over') {
    const what = online.calledOff === 'expired' ? 'has expired' : 'was withdrawn';
    return denied('over', `this invitation ${what}`);
  }
  return granted(revised(seated(online, index, member, now)));
}
