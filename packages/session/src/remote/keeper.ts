import { goesOn, statusOf, type OnlineMatch } from '../online/online-match.js';
import { Queue } from '../queue.js';
import type { MatchStore } from '../saving/match-store.js';
import { matchTitle } from './news.js';
import { seenBy, type Viewer } from './shown-match.js';

/** Puts a player's finished rounds into the history, and lists the match while it is open. */
export class Keeper {
  readonly #store: MatchStore;
  readonly #queue = new Queue();
  #lastKept: string | undefined;
  #listedAs: string | null | undefined;

  constructor(store: MatchStore) {
    this.#store = store;
  }

  /** `online` must be the server's own match, without any move that it has yet to confirm. */
  follow(online: OnlineMatch, viewer: Viewer): void {
    const { player, link, isInviter } = viewer;
    if (player === null && !isInviter) return;
    const rounds = online.match.rounds.filter((round) => round.result !== null);
    if (player !== null && rounds.length > 0 && rounds.at(-1)!.id !== this.#lastKept) {
      this.#lastKept = rounds.at(-1)!.id;
      void this.#queue.run(() => this.#store.add(seenBy({ ...online.match, rounds }, viewer)));
    }
    const status = statusOf(online);
    const isOpen = player === null ? status === 'waiting' : status !== 'over' || goesOn(online);
    const title = isOpen ? matchTitle(online, player) : null;
    if (title === this.#listedAs) return;
    this.#listedAs = title;
    const list = this.#store.online;
    void this.#queue.run(() => (title ? list.keepMatch({ link, title }) : list.forgetMatch(link)));
  }

  /** Resolves once all that was followed so far is stored. */
  settled(): Promise<void> {
    return this.#queue.run(() => undefined);
  }
}
