import { isUnfinished } from '@inarow/session';
import { LONELY_AFTER, type Terms } from '@inarow/session/club';
import type { Refusal } from '@inarow/session/remote';
import { callTo } from './calling.js';
import type { Membership } from './membership.svelte.js';

interface Approach {
  /** The name that the user has typed. */
  readonly name?: string | undefined;
  /** The player in the lobby whose seek is being answered. */
  readonly against?: string | undefined;
}

/** The user's search for an opponent. It goes on whatever page they are on. */
export class Seeker {
  /** Null unless a search is under way. */
  terms = $state.raw<Terms | null>(null);
  /** Whether it has gone on for long enough to offer a bot meanwhile. */
  isLonely = $state(false);
  /** Why it is not in the lobby just now. */
  problem = $state.raw<Refusal | null>(null);

  readonly #membership: Membership;
  #search: AbortController | undefined;
  #ended: Promise<unknown> = Promise.resolve();

  constructor(membership: Membership) {
    this.#membership = membership;
  }

  /** Takes the place of any search that is under way. */
  start(terms: Terms, approach: Approach = {}): void {
    this.stop();
    const search = (this.#search = new AbortController());
    this.terms = terms;
    this.#membership.app.notices.clearProblems();
    // The last search may have found someone just as it was stopped, and one game is enough.
    this.#ended = this.#ended.then(() => this.#seek(terms, approach, search.signal));
  }

  readonly stop = (): void => {
    this.#search?.abort();
    [this.terms, this.problem, this.isLonely] = [null, null, false];
  };

  async #seek(terms: Terms, { name, against }: Approach, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { app } = this.#membership;
    const onProblem = (problem: Refusal | null): void => void (this.problem = problem);
    const lonely = setTimeout(() => (this.isLonely = !signal.aborted), LONELY_AFTER);
    const found = await this.#membership.asPlayer(name, (club) =>
      club.seek(terms, { signal, against, onProblem }),
    );
    clearTimeout(lonely);
    if (found.ok && found.value) {
      this.stop();
      const left = app.route?.page === 'game' && !app.game?.state.online && app.game?.state.match;
      const isInLobby = app.route?.page === 'club' && app.route.view === 'lobby';
      const kept = left && isUnfinished(left) ? ' Your other game is kept in History.' : '';
      callTo(app, found.value.id, `An opponent was found.${kept}`, isInLobby);
    } else if (!signal.aborted) {
      this.stop();
      if (!found.ok) app.notices.problem(found.error.message);
    }
  }
}
