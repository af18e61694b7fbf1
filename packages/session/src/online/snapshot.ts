// An online match as plain data. A server stores this and sends it to the apps, so a field may be
// added, but none may change its meaning.
import { InarowError, newGame, type Position } from '@inarow/engine';
import { resultOnBoard } from '@inarow/engine/internal';
import * as v from 'valibot';
import { MATCH_ID } from '../match/ids.js';
import { currentRound, MOST_WINS, playersOf, rotated } from '../match/match.js';
import { COLOURS, HUMAN, type Contestant } from '../match/players.js';
import { LOSSES, type Round } from '../match/round.js';
import { fillMarkers } from '../setup/names.js';
import { PROPOSALS, type OnlineMatch } from './online-match.js';
import {
  amount,
  count,
  ID,
  list,
  LONGEST_DIAGRAM,
  MEMBER,
  MOST_MOVES,
  MOST_SEATS,
  NAME,
  SHOWN_RATING,
  text,
} from './shapes.js';

const index = v.pipe(count, v.maxValue(MOST_SEATS - 1));
const seat = v.pipe(count, v.minValue(1), v.maxValue(MOST_SEATS));

const RATING = v.object({ ...SHOWN_RATING.entries, change: v.nullable(v.number()) });

export const ROUND_DATA = v.object({
  id: ID,
  date: v.nullable(text(40)),
  /** The index of the player in seat 1. */
  starter: index,
  /** With a space between each two. */
  moves: text(8 * MOST_MOVES),
  // These are left out unless the round began from a given position.
  board: v.optional(text(LONGEST_DIAGRAM)),
  setupMoves: v.optional(count),
  clock: v.nullable(
    v.object({
      control: v.object({ base: amount, increment: amount, isPerTurn: v.boolean() }),
      times: list(v.nullable(amount), MOST_MOVES),
      spent: amount,
      since: v.nullable(amount),
    }),
  ),
  result: v.nullable(v.union([seat, v.literal('draw')])),
  termination: v.nullable(v.picklist([...LOSSES, 'agreement'])),
  loser: v.nullable(seat),
  reason: v.nullable(text(200)),
  assists: list(text(20), 10),
});

/** It holds only the current round, so that its size does not grow with the match. */
export const SNAPSHOT = v.object({
  id: ID,
  revision: count,
  creator: ID,
  members: list(v.nullable(MEMBER), MOST_SEATS),
  roundNumber: count,
  roundRevision: count,
  calledOff: v.nullable(v.picklist(['aborted', 'expired'])),
  proposal: v.nullable(
    v.object({ type: v.picklist(PROPOSALS), by: index, accepted: list(index, MOST_SEATS) }),
  ),
  proposalsMade: list(count, MOST_SEATS),
  lagQuota: list(amount, MOST_SEATS),
  playedAt: amount,
  // These are left out where they do not apply, as in most matches.
  ratings: v.optional(list(v.nullable(RATING), MOST_SEATS)),
  invited: v.optional(MEMBER),
  isPaired: v.optional(v.boolean()),
  tournament: v.optional(ID),
  game: text(500),
  matchId: v.pipe(v.string(), v.regex(MATCH_ID)),
  wins: v.nullable(v.pipe(count, v.minValue(1), v.maxValue(MOST_WINS))),
  seed: v.pipe(v.number(), v.safeInteger()),
  players: list(v.object({ name: NAME, spec: text(40) }), MOST_SEATS),
  /** How many rounds of this match came before the current one. */
  earlierRounds: count,
  round: ROUND_DATA,
});

export type RoundData = v.InferOutput<typeof ROUND_DATA>;
export type Snapshot = v.InferOutput<typeof SNAPSHOT>;

export function roundData(round: Round): RoundData {
  const { id, date, seats, position, clock, result, termination, loser, reason, assists } = round;
  const [starter, moves] = [seats[0]!.index, position.moves.join(' ')];
  const data = { id, date, starter, moves, clock, result, termination, loser, reason, assists };
  if (position.setup === null && round.setupMoves === 0) return data as RoundData;
  return { ...data, board: position.setup ?? undefined, setupMoves: round.setupMoves } as RoundData;
}

/** Each field is named, since spreading the match would be a tenth of what a move costs a server. */
export function snapshotOf(online: OnlineMatch): Snapshot {
  const { id, revision, creator, members, roundNumber, roundRevision, calledOff } = online;
  const { proposal, proposalsMade, lagQuota, playedAt, match } = online;
  const round = currentRound(match);
  return {
    id,
    revision,
    creator,
    members,
    roundNumber,
    roundRevision,
    calledOff,
    proposal,
    proposalsMade,
    lagQuota,
    playedAt,
    ratings: online.ratings ?? undefined,
    invited: online.invited ?? undefined,
    isPaired: online.isPaired || undefined,
    tournament: online.tournament ?? undefined,
    game: round.position.game.spec,
    matchId: match.id,
    wins: match.wins,
    seed: match.seed,
    players: playersOf(match).map(({ name, spec }) => ({ name, spec })),
    earlierRounds: match.rounds.length - 1,
    round: roundData(round),
  } as Snapshot;
}

/** Goes on from what `known` shares with the moves, so that an unchanged position stays one object. */
function positionAfter(
  game: string,
  board: string | null,
  text: string,
  known: Position | undefined,
): Position {
  const moves = text === '' ? [] : text.split(' ');
  let position =
    known?.game.spec === game && known.setup === board ? known : newGame(game, { board });
  const held = position.moves;
  const differs = held.findIndex((move, at) => move !== moves[at]);
  const shared = differs < 0 ? held.length : differs;
  for (let at = held.length; at > shared; at--) position = position.previous!;
  return moves.slice(shared).reduce((last, move) => last.play(move), position);
}

function demand(holds: boolean): void {
  if (!holds) throw new InarowError('bad-record', 'its parts do not fit together');
}

/** The players of a snapshot by index, as the server sees them. */
export function playersIn({ players }: Snapshot): Contestant[] {
  const markers = fillMarkers(players.map(() => ''));
  return players.map(({ name, spec }, index) => ({
    ...{ index, name, spec, marker: markers[index]!, colour: COLOURS[index]!, absent: null },
    kind: spec === HUMAN ? 'remote' : 'bot',
  }));
}

/** Throws if the data cannot be a round of that game between those players. */
export function roundFrom(
  { starter, moves, board, setupMoves = 0, ...data }: RoundData,
  game: string,
  players: readonly Contestant[],
  known?: Position,
): Round {
  const position = positionAfter(game, board ?? null, moves, known);
  const { result, loser, clock } = data;
  const seats = position.game.seats;
  demand(players.length === seats && starter < seats && (loser ?? 0) <= seats);
  demand(typeof result !== 'number' || result <= seats);
  demand(!position.outcome || result === resultOnBoard(position));
  demand(Math.max(clock?.times.length ?? 0, setupMoves) <= position.moves.length);
  demand(result === null || (clock?.since ?? null) === null);
  return {
    ...data,
    ...{ position, seats: rotated(players, starter), setupMoves },
    ...{ comments: [], redo: [], link: null, otherTags: {} },
  };
}

/** Throws if the parts do not fit. A `known` position of the round spares playing it all again. */
export function fromSnapshot(
  snapshot: Snapshot,
  earlier: readonly Round[],
  known?: Position,
): OnlineMatch {
  const { game, matchId, wins, seed, players, earlierRounds, round, ...standing } = snapshot;
  const { members, proposalsMade, lagQuota, proposal } = standing;
  const { ratings = null, invited = null, isPaired = false, tournament = null } = standing;
  const lists = [members, proposalsMade, lagQuota, ratings ?? members];
  demand(lists.every(({ length }) => length === players.length));
  demand(earlier.length === earlierRounds && (proposal?.by ?? 0) < players.length);
  const rounds = [...earlier, roundFrom(round, game, playersIn(snapshot), known)];
  const match = { id: matchId, wins, seed, empty: null, rounds };
  return { ...standing, ratings, invited, isPaired, tournament, match };
}
