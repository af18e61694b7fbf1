/** What the other packages ask about the rule, the opening and the colours of a position. */
import type { Game } from '../../game.js';
import type { Position } from '../../position.js';
import type { Seat } from '../../rules.js';
import type { MnkDetails } from './details.js';
import { otherSide, type LineRule, type Side } from './line-rule.js';
import { mnk } from './mnk.js';
import { CHOICES, isSwap, type Opening, type OpeningStep } from './opening.js';

const optionOf = ({ name, options }: Game, option: string): unknown =>
  name === mnk.name ? options[option] : undefined;

/** `freestyle` for any game that is not k in a row. */
export const lineRuleOf = (game: Game): LineRule =>
  (optionOf(game, 'rule') ?? 'freestyle') as LineRule;

/** `free` for any game that is not k in a row. */
export const openingOf = (game: Game): Opening => (optionOf(game, 'opening') ?? 'free') as Opening;

/** Whether the rules treat the colours differently, so that players speak of Black and White. */
export const hasColours = (game: Game): boolean =>
  lineRuleOf(game) === 'renju' || openingOf(game) !== 'free';

/** What the opening rule asks for next. Null if it is over, or the game has none. */
export const openingStepOf = (position: Position): OpeningStep | null =>
  openingOf(position.game) === 'free' ? null : (position.details as MnkDetails).step!;

/** The side whose marks a seat owns, in any game. Null until a swap opening has settled it. */
export function sideOfSeat(position: Position, seat: Seat): Side | null {
  if (!isSwap(openingOf(position.game))) return seat;
  const { black } = position.details as MnkDetails;
  if (!black) return null;
  return black === 1 ? seat : otherSide(seat);
}

/** The seat that owns a side's marks. With two of each, the mapping is its own inverse. */
export const seatOfSide = (position: Position, side: Side): Seat | null =>
  sideOfSeat(position, side);

/** Whether a move of k in a row is `black`, `white` or `more`, and so places no stone. */
export const isChoice = (move: string): boolean => CHOICES.some((choice) => choice === move);

/** The squares played so far in k in a row, in order. Stones that were set up are not among them. */
export const stonesOf = ({ moves }: Position): string[] => moves.filter((move) => !isChoice(move));

/** The side whose mark is placed next in k in a row, whichever seat places it. */
export const nextSideOf = (position: Position): Side =>
  openingOf(position.game) === 'free'
    ? position.game.rules.turn(position.copyState())
    : (stonesOf(position).length % position.game.seats) + 1;

/** The same stones under the same rule, but with no opening rule, so that each side is its seat. */
export function withoutOpening(position: Position<MnkDetails>): Position<MnkDetails> {
  const { game } = position;
  if (openingOf(game) === 'free') return position;
  const start = mnk.start(`size=${game.options.size},k=${game.options.k},rule=${lineRuleOf(game)}`);
  return stonesOf(position).reduce((at, stone) => at.play(stone), start);
}
