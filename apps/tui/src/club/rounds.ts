// A tournament in lines of text.
import { gameDue, type Tournament } from '@inarow/session/club';
import type { LiveView } from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusalIn, valueOf } from '../online/refusal.js';
import { say } from '../plain/say.js';
import { until } from '../plain/until.js';
import type { Entrant } from './entrant.js';
import { headingOf, pairingText, tableLines } from './text.js';
import { firstOf, type ClubParts } from './with-club.js';

/** A round's games are listed a moment before they can be opened. */
const SOON_MS = 300;

export const hasEnded = ({ status, games }: Tournament): boolean =>
  status !== 'waiting' && status !== 'playing' && games.every(({ result }) => result !== null);

const sayTable = (tournament: Tournament): void =>
  say('', headingOf(tournament), ...tableLines(tournament));

/** Waits for a state that passes a check, through a lost connection but not through a refusal. */
async function reaches(
  view: LiveView<Tournament>,
  holds: (tournament: Tournament) => boolean,
): Promise<Tournament> {
  const { value, problem } = await until(view, (state) => !state.value || holds(state.value));
  return value ?? valueOf<Tournament>({ ok: false, error: problem! });
}

/** Prints each result and the table, until the end. */
export async function followTable({ club }: ClubParts, id: string): Promise<void> {
  const view = club.tournament(id);
  let shown = valueOf(await firstOf(view));
  sayTable(shown);
  while (!hasEnded(shown)) {
    const now = await reaches(view, ({ tag }) => tag !== shown.tag);
    const told = shown.games.map(pairingText);
    const news = now.games.map(pairingText).filter((line) => !told.includes(line));
    if (news.length > 0) say('', ...news);
    if (hasEnded(now) || tableLines(now).join() !== tableLines(shown).join()) sayTable(now);
    shown = now;
  }
}

/** Enters, unless the player is in already, plays each round, and prints the table. */
export async function playRounds({ club }: ClubParts, entrant: Entrant, id: string): Promise<void> {
  const { sitting } = entrant;
  const view = club.tournament(id);
  let now = valueOf(await firstOf(view));
  const me = await entrant.arrive(now.game);
  if (!now.table.some((row) => row.id === me)) {
    const remedy = 'inarow watch follows its table';
    now = valueOf(await club.act('enter', { id }), { 'not-now': remedy, full: remedy });
  }
  if (!hasEnded(now)) say(headingOf(now), 'You have entered, and your games begin by themselves.');
  const played = new Set<string | null>([null]);
  const isDue = (tournament: Tournament): boolean => !played.has(gameDue(tournament, me));
  for (;;) {
    const waiting = new AbortController();
    if (!entrant.isBot && process.stdin.isTTY) void sitting.hearsQuit(waiting.signal);
    const next = await sitting.unlessLeft(reaches(view, (each) => isDue(each) || hasEnded(each)));
    waiting.abort();
    if (!next) break;
    if (!isDue(next)) return sayTable(next);
    const due = gameDue(next, me)!;
    const ending = await entrant.play(due, next.game).catch((error: unknown) => {
      if (refusalIn(error)?.code !== 'not-found') throw error;
      return sleep(SOON_MS, null);
    });
    if (ending === 'left') break;
    if (ending) played.add(due);
    if (ending) say(`You have played round ${next.round} of ${next.rounds}.`, '');
  }
  say('You are still in the tournament. Join it again, or you forfeit your games.');
}
