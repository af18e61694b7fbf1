// `inarow tournament` and its subcommands.
import { unwrap } from '@inarow/engine/internal';
import { readTournamentLink, tournamentLink } from '@inarow/session/club';
import { readTerms } from '@inarow/session/online';
import type { Club } from '@inarow/session/remote';
import type { ServerFlags, TermsFlags } from '../online/flags.js';
import { quoted } from '../cli/shell.js';
import { valueOf } from '../online/refusal.js';
import { say } from '../plain/say.js';
import { printRecords } from './records.js';
import { headingOf, UNNAMED_TOURNAMENT } from './text.js';
import { firstOf, withClub } from './with-club.js';

export interface PlanFlags extends ServerFlags, TermsFlags {
  readonly name?: string;
  readonly size?: number;
  readonly player?: readonly string[];
}

/** Acting would make a guest of someone who has no account, to no purpose. */
async function requireAccount(club: Club): Promise<void> {
  const remedy = 'keep a name with inarow account keep, or sign in';
  valueOf(await firstOf(club.mine()), { 'unknown-token': remedy });
}

export function make(game: string, flags: PlanFlags): Promise<void> {
  const { clock, rated, size } = flags;
  valueOf(readTerms({ game, clock, rated }));
  const levels = flags.player?.map((level) => level.trim().toLowerCase());
  const plan = { game, clock, rated, size, levels, name: flags.name ?? UNNAMED_TOURNAMENT };
  return withClub(flags, async ({ club }) => {
    await requireAccount(club);
    const remedies = { 'not-allowed': 'inarow account keep does that' };
    const made = valueOf(await club.act('makeTournament', plan), remedies);
    const link = tournamentLink(club.server, made);
    say(link, headingOf(made), `To enter: inarow join ${quoted(link)}`);
  });
}

/** A tournament is named by its link, or by its id on the server of `--server`. */
function at(
  text: string,
  flags: ServerFlags,
  run: (club: Club, id: string) => Promise<void>,
): Promise<void> {
  const place = /^[\w-]+$/.test(text) ? { ...flags, id: text } : unwrap(readTournamentLink(text));
  return withClub(place, ({ club }) => run(club, place.id));
}

export const decide = (
  action: 'start' | 'cancel',
  text: string,
  flags: ServerFlags,
): Promise<void> =>
  at(text, flags, async (club, id) => {
    await requireAccount(club);
    say(headingOf(valueOf(await club.act(action, { id }))));
  });

export const exportGames = (text: string, flags: ServerFlags): Promise<void> =>
  at(text, flags, async (club, id) => {
    printRecords(valueOf(await club.read('tournamentRecords', { id })).text);
  });
