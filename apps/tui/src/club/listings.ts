// The club's lists in lines of text: `lobby`, `profile` and `leaderboard`.
import { InarowError, newGame } from '@inarow/engine';
import { plural } from '@inarow/session';
import { memberText, membersText, playedText, ratingText, specTitle } from '@inarow/session/club';
import { termsText, tournamentText, waitText } from '@inarow/session/club';
import { writeMatchLink, writeTournamentLink, type ClubAnswer } from '@inarow/session/club';
import type { ServerFlags } from '../online/flags.js';
import { valueOf } from '../online/refusal.js';
import { say } from '../plain/say.js';
import { changeIn, columns, dayOf, NO_LEADERS, playerText, ratedText, versus } from './text.js';
import { firstOf, withClub, type ClubParts } from './with-club.js';

function section(title: string, lines: readonly string[], ifEmpty = 'None.'): void {
  say('', title, ...(lines.length > 0 ? lines : [ifEmpty]).map((line) => `  ${line}`));
}

export async function listLobby({ club }: ClubParts): Promise<void> {
  const { server } = club;
  const { seeks, live, tournaments } = valueOf(await firstOf(club.lobby()));
  const mine = await firstOf(club.mine());
  const linkOf = ({ id }: { readonly id: string }): string => writeMatchLink({ server, id });
  say(`The lobby of ${server}`);
  const own = (mine.ok ? mine.value.matches : []).map((match) => [
    ...[waitText(match), membersText(match.opponents), termsText(match), linkOf(match)],
  ]);
  if (own.length > 0) section('Your games', columns(own));
  const seeking = seeks.map((seek) => [
    ...[memberText(seek.player), ratingText(seek.rating), termsText(seek)],
  ]);
  section('Looking for a game', columns(seeking), 'Nobody.');
  const held = tournaments.map((each) => [
    ...[each.name, termsText(each), tournamentText(each)],
    writeTournamentLink({ server, id: each.id }),
  ]);
  section('Tournaments', columns(held));
  section('Live', columns(live.map((game) => [versus(game.seats), termsText(game), linkOf(game)])));
}

export const profile = (name: string | undefined, flags: ServerFlags): Promise<void> =>
  withClub(flags, async ({ club, store }) => {
    const { server } = club;
    const found =
      name === undefined
        ? await store.online.account(server)
        : valueOf(await club.read('find', { name }));
    if (!found) {
      throw new InarowError('bad-argument', 'you have not played on this server; name a player');
    }
    const player = valueOf(await club.read('profile', { id: found.id }));
    const { games, next } = valueOf(await club.read('games', { id: found.id }));
    say(playerText(player));
    const ratings = Object.entries(player.ratings);
    section('Ratings', columns(ratings.map(([game, each]) => [specTitle(game), ratedText(each)])));
    const rows = games.map((game) => [
      ...[dayOf(game.date), playedText(game), changeIn(game), termsText(game)],
      writeMatchLink({ server, id: game.id }),
    ]);
    section(next === null ? 'Games' : 'Latest games', columns(rows, [2]));
  });

const leaderLines = (leaders: ClubAnswer<'leaderboard'>['people']): string[] =>
  columns(
    leaders.map(({ name, rating, games }, at) => [
      ...[String(at + 1), name, String(Math.round(rating)), plural(games, 'game')],
    ]),
    [0, 2],
  );

export function leaderboard(game: string, flags: ServerFlags): Promise<void> {
  const { spec } = newGame(game).game;
  return withClub(flags, async ({ club }) => {
    const { people, bots } = valueOf(await club.read('leaderboard', { game: spec }));
    say(specTitle(spec));
    section('People', leaderLines(people), NO_LEADERS);
    section('Bots', leaderLines(bots), NO_LEADERS);
  });
}
