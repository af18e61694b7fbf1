import { memberText, termsText, type Mine, type Terms } from '@inarow/session/club';
import type { LiveView } from '@inarow/session/remote';
import { messageOf } from '../cli/run.js';
import { FOR_A_BOT, refusalIn, valueOf } from '../online/refusal.js';
import { say } from '../plain/say.js';
import type { Entrant } from './entrant.js';
import { isSameTerms } from './terms.js';
import { firstOf, type ClubParts } from './with-club.js';

type OwnMatch = Mine['matches'][number];

/** Finds games in the lobby and has them played. A bot also takes up its own games, and challenges. */
export class Seeker {
  readonly #parts: ClubParts;
  readonly #entrant: Entrant;
  readonly #terms: Terms;
  /** The matches that were dealt with. The server may list one for a moment longer. */
  readonly #done = new Set<string>();
  #mine: LiveView<Mine> | undefined;

  constructor(parts: ClubParts, entrant: Entrant, terms: Terms) {
    this.#parts = parts;
    this.#entrant = entrant;
    this.#terms = terms;
  }

  async run(games: number): Promise<void> {
    const entrant = this.#entrant;
    const me = await entrant.arrive(this.#terms.game);
    if (entrant.isBot) await firstOf((this.#mine = this.#parts.club.mine()));
    for (let played = 0; played < games && !entrant.sitting.signal.aborted;) {
      const due = this.#due();
      if (due) this.#done.add(due.id);
      if (due && !(await this.#takesUp(due, me))) continue;
      const id = due?.id ?? (await entrant.patiently(() => this.#seek()));
      if (id === null) continue;
      this.#done.add(id);
      const ending = await entrant.play(id, (due ?? this.#terms).game).catch((error: unknown) => {
        // A challenge can be withdrawn at the last moment.
        if (due?.waitsFor !== 'your-answer' || !refusalIn(error)) throw error;
        say(`That challenge is gone: ${messageOf(error)}.`);
      });
      if (ending === 'left') return;
      if (ending === 'played') played++;
      if (ending === 'aborted') say('That game does not count.');
      if (ending === 'played' && games > 1) say(`Played ${played} of ${games}.`, '');
    }
  }

  /** What a bot has to see to before it seeks: first its games in play, and then challenges. */
  #due(): OwnMatch | undefined {
    const open = (this.#mine?.state.value?.matches ?? []).filter(
      ({ id, waitsFor }) => waitsFor !== 'players' && !this.#done.has(id),
    );
    return open.find(({ waitsFor }) => waitsFor !== 'your-answer') ?? open[0];
  }

  async #takesUp(match: OwnMatch, me: string): Promise<boolean> {
    const { club, lobby, warnings } = this.#parts;
    const { id, game, opponents, waitsFor } = match;
    const what = `${opponents.map(memberText).join(', ')}: ${termsText(match)}.`;
    if (waitsFor === 'your-answer') {
      const isWelcome = isSameTerms(match, this.#terms);
      say(`${isWelcome ? 'Accepting' : 'Declining'} a challenge from ${what}`);
      if (!isWelcome) await club.act('withdraw', { id });
      return isWelcome;
    }
    const link = { server: club.server, id };
    const look = await this.#entrant.patiently(() => lobby.open(link, { asSpectator: true }));
    await look?.close();
    const { profiles = [], badges = [] } = look?.state.online ?? {};
    // A game that a person began from this data folder stays that person's.
    if (!badges[profiles.indexOf(me)]?.startsWith('bot')) return false;
    try {
      await this.#entrant.standIn(game);
    } catch (error) {
      warnings.add(`cannot go on with the game against ${what} ${messageOf(error)}`);
      return false;
    }
    say(`Going on with the game against ${what}`);
    return true;
  }

  /** The id of a new match, or null if the user has left or something else is due. */
  async #seek(): Promise<string | null> {
    const { club } = this.#parts;
    const { sitting, introduction, isBot, report } = this.#entrant;
    const ending = new AbortController();
    const end = (): void => ending.abort();
    sitting.signal.addEventListener('abort', end, { signal: ending.signal });
    const stop = this.#mine?.subscribe(() => this.#due() && end());
    if (!isBot) void sitting.hearsQuit(ending.signal);
    if (!this.#entrant.isCutOff)
      say(`Looking for an opponent at ${club.server} (${termsText(this.#terms)}).`);
    const options = { ...introduction, signal: ending.signal, onProblem: report };
    const found = await club.seek(this.#terms, options);
    stop?.();
    end();
    return valueOf(found, FOR_A_BOT)?.id ?? null;
  }
}
