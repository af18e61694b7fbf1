import type { GameRecord, Seat } from '@inarow/engine';
import { forfeitBy, tagValue } from '@inarow/engine/internal';
import {
  COLOURS,
  HUMAN,
  isHuman,
  PERSON_HERE,
  readOccupant,
  type Contestant,
} from '../match/players.js';
import { assistsAt, isLoss, type FairResult, type Round } from '../match/round.js';
import { readTimeControlTag, timeControlTag } from '../match/time-control.js';
import { distinctName, whyBadMarker } from '../setup/names.js';
import { contestantsOf } from '../setup/setup.js';
import { readClockComments, withClockComments } from './clock-comments.js';
import { readRedo } from './redo-tag.js';
import type { Identify } from './round-ids.js';

type Tags = GameRecord['tags'];

/** The tags that become fields of a round or its match. Every other one is kept as it is. */
const OWN_TAG =
  /^((player|marker|colour|bot)[1-4]|match|round|roundid|redo|wins|seed|empty|date|setupmoves|assisted|firstresult|bottime|loser|reason|online)$/i;

/** These do too, if the record's time control is one that inarow can run. */
const CLOCK_TAG = /^(timecontrol|timespent)$/i;

/** A tag's whole number, or null if it has none in range. */
export function numberTag(tags: Tags, name: string, min: number, max: number): number | null {
  const text = tagValue(tags, name)?.trim() ?? '';
  const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return value >= min && value <= max ? value : null;
}

/** The tag `prefix` of each seat, blank where there is none. */
const seatTags = ({ tags, position }: GameRecord, prefix: string): string[] =>
  Array.from({ length: position.game.seats }, (_, at) =>
    (tagValue(tags, `${prefix}${at + 1}`) ?? '').trim(),
  );

/** Names as the record gives them, whatever a form would allow, but never the same one twice. */
export function recordedNames(record: GameRecord): string[] {
  const names: string[] = [];
  for (const given of seatTags(record, 'Player')) names.push(given && distinctName(given, names));
  return names;
}

/** The seats in the order of their colours, which is the order of the players. */
function seatsByColour(record: GameRecord): number[] {
  const colours = seatTags(record, 'Colour').map((colour) => colour.toLowerCase());
  const order = colours.map((_, index) => colours.indexOf(COLOURS[index]!));
  return order.includes(-1) ? colours.map((_, at) => at) : order;
}

/** The players of a match's first record, by seat. */
export function castOf(record: GameRecord): Contestant[] {
  const names = recordedNames(record);
  const markers = seatTags(record, 'Marker').map((marker, at, all) =>
    whyBadMarker(marker, all.slice(0, at)) ? '' : marker,
  );
  const order = seatsByColour(record);
  const players = order.map((at) => ({ ...PERSON_HERE, name: names[at]!, marker: markers[at]! }));
  const contestants = contestantsOf(players, 0);
  return order.map((_, at) => contestants[order.indexOf(at)]!);
}

function firstResultIn(tags: Tags): FairResult | undefined {
  const [, outcome, bot] =
    /^(win|draw|loss) (\S+)$/.exec(tagValue(tags, 'FirstResult') ?? '') ?? [];
  return bot ? { bot, outcome: outcome as FairResult['outcome'] } : undefined;
}

/** `cast` is in this record's seats. Only built-in bots are taken from a record, never a program. */
export function roundOf(
  record: GameRecord,
  cast: readonly Contestant[],
  identify: Identify,
): Round {
  const { position, result, termination, tags, comments, tree } = record;
  const seats = seatTags(record, 'Bot').map((bot, at) => {
    const named = readOccupant(bot || HUMAN, position.game);
    return {
      ...cast[at]!,
      ...(named.ok ? named.value : PERSON_HERE),
      absent: named.ok ? null : bot,
    };
  });
  const control = readTimeControlTag(tagValue(tags, 'TimeControl')?.trim() ?? '');
  const spent = numberTag(tags, 'TimeSpent', 0, Number.MAX_SAFE_INTEGER) ?? 0;
  const isOwn = (name: string): boolean =>
    OWN_TAG.test(name) || (control !== null && CLOCK_TAG.test(name));
  const otherSeat = seats.length === 2 && typeof result === 'number' ? 3 - result : null;
  const loser: Seat | null = numberTag(tags, 'Loser', 1, seats.length) ?? otherSeat;
  const noted = tagValue(tags, 'Assisted')?.match(/[^\s,]+/g) ?? [];
  const round: Round = {
    id: '',
    redo: [],
    seats,
    position,
    setupMoves: numberTag(tags, 'SetupMoves', 0, position.moves.length) ?? 0,
    result,
    termination,
    loser: isLoss(termination) && result !== null ? loser : null,
    reason: tagValue(tags, 'Reason') ?? null,
    assists: [...new Set([...noted, ...assistsAt(position)])],
    firstResult: firstResultIn(tags),
    botTime: numberTag(tags, 'BotTime', 0, Number.MAX_SAFE_INTEGER) ?? undefined,
    date: tagValue(tags, 'Date') ?? null,
    link: tagValue(tags, 'Online') ?? null,
    otherTags: Object.fromEntries(Object.entries(tags).filter(([name]) => !isOwn(name))),
    tree,
    ...(control ? readClockComments(comments, control, spent) : { clock: null, comments }),
  };
  return { ...round, id: identify(round, tags), redo: readRedo(round, tagValue(tags, 'Redo')) };
}

type LooseTags = Readonly<Record<string, string | number | null>>;

/** `matchTags` with a null value are left out. */
export function recordOf(round: Round, matchTags: LooseTags = {}): GameRecord {
  const { seats, position, result, termination, loser, clock, tree, firstResult } = round;
  const comments = withClockComments(round.comments, clock);
  const bySeat = (prefix: string, value: (player: Contestant) => string | null): LooseTags =>
    Object.fromEntries(seats.map((player, at) => [`${prefix}${at + 1}`, value(player)]));
  const tags = Object.entries({
    ...bySeat('Player', ({ name }) => name),
    ...bySeat('Marker', ({ marker }) => marker),
    ...bySeat('Colour', ({ colour }) => colour),
    ...bySeat('Bot', (player) => (isHuman(player) ? player.absent : player.spec)),
    Date: round.date,
    ...matchTags,
    RoundId: round.id,
    Online: round.link,
    TimeControl: clock && timeControlTag(clock.control),
    TimeSpent: Math.round(clock?.spent ?? 0) || null,
    SetupMoves: round.setupMoves || null,
    Assisted: round.assists.join(',') || null,
    FirstResult: firstResult ? `${firstResult.outcome} ${firstResult.bot}` : null,
    BotTime: round.botTime ?? null,
    ...(loser === null ? {} : forfeitBy(loser, seats.length).tags),
    Reason: round.reason,
    ...round.otherTags,
  }).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)] as const]));
  const record = { position, result, termination, tags: Object.fromEntries(tags), comments };
  return tree ? { ...record, tree } : record;
}
