import type { Game } from '@inarow/engine';
import {
  BOTS,
  ladderOf,
  levelsText,
  middleRung,
  playerLabel,
  range,
  rungOf,
  rungSpec,
  SCALE_TEXT,
} from '@inarow/session';
import { botRating } from '@inarow/session/progress';
import { choice, type Field } from '../../ui/form.js';

const RUNG_STEP = 50;
const LADDER_HELP = 'Plays at the rating that you choose below, and errs as people do.';

const isRung = (spec: string): boolean => rungOf(spec) !== null;

function helpFor(spec: string, game: Game): string | undefined {
  if (isRung(spec)) return LADDER_HELP;
  const description = BOTS.find(({ name }) => name === spec)?.description;
  const rating = botRating(spec, game);
  if (rating === null) return description;
  return `${description?.replace(/\.$/, '')}. Rated ${rating} on a scale of bots, where random play is 0.`;
}

function rungField(game: Game, rung: number, set: (spec: string) => void): Field {
  const { top } = ladderOf(game)!;
  const steps = range(0, Math.floor(top / RUNG_STEP)).map((step) => step * RUNG_STEP);
  return choice(
    { label: '  Rating', help: `${levelsText(game)}. ${SCALE_TEXT}` },
    [...new Set([...steps, top, rung])].sort((a, b) => a - b),
    rung,
    (rating) => set(rungSpec(game, rating)!),
    (rating) => `${rating} of ${top}`,
  );
}

interface Seat {
  readonly label: string;
  readonly game: Game;
  readonly spec: string;
  /** What had the seat when the form opened, which stays among the choices. */
  readonly first?: string;
  /** What it can be given to, besides the ladder and whatever has it now. */
  readonly choices: readonly string[];
}

/** Who plays a seat. The ladder has a second field, for its rating. */
export function seatFields(
  { label, game, spec, first = spec, choices }: Seat,
  set: (spec: string) => void,
): [Field, ...Field[]] {
  const known = [spec, first];
  const ladder = ladderOf(game) ? [known.find(isRung) ?? middleRung(game)] : [];
  const specs = new Set([...choices, ...ladder, ...known.filter((each) => !isRung(each))]);
  const who = choice({ label, help: helpFor(spec, game) }, [...specs], spec, set, (value) =>
    isRung(value) ? 'Ladder' : playerLabel({ spec: value }),
  );
  const rung = rungOf(spec);
  return rung === null || ladder.length === 0 ? [who] : [who, rungField(game, rung, set)];
}
