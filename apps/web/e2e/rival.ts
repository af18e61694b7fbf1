import type { User } from './user.js';

/** A player who uses the server's HTTP API, and takes part in one match. */
export class Rival {
  id = '';
  #token = '';

  private constructor(readonly server: string) {}

  static async named(server: string, name: string): Promise<Rival> {
    const rival = new Rival(server);
    rival.#token = (await rival.#ask('players', { name })).token;
    return rival;
  }

  /** The page of the match. */
  get hash(): string {
    return `#/match/${this.id}`;
  }

  async invite(invitation: object): Promise<this> {
    this.id = (await this.#ask('matches', invitation)).id;
    return this;
  }

  async join(link: string): Promise<this> {
    this.id = link.split('/').at(-1)!;
    await this.#ask(`matches/${this.id}/join`, {});
    return this;
  }

  look() {
    return this.#ask(`matches/${this.id}`);
  }

  async act(type: string, move?: string): Promise<void> {
    const { revision } = await this.look();
    await this.#ask(`matches/${this.id}/actions`, { revision, type, move });
  }

  /** Waits until the server has that many moves, and then plays the next. */
  async playAfter(moves: number, move: string): Promise<void> {
    let match = await this.look();
    while (match.moves.length < moves) {
      match = await this.#ask(`matches/${this.id}?after=${match.revision}`);
    }
    await this.act('move', move);
  }

  async #ask(path: string, body?: object) {
    const response = await fetch(`${this.server}api/v1/${path}`, {
      headers: this.#token ? { Authorization: `Bearer ${this.#token}` } : {},
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${path}: ${answer.error.message}`);
    return answer;
  }
}

/** The user joins a match of two that a rival has made. By default it is tic-tac-toe, and they start. */
export async function meet(user: User, invitation = {}, names = ['Ada', 'Hal']): Promise<Rival> {
  const rival = await Rival.named(user.site, names[1]!);
  await rival.invite({ game: 'tictactoe', seats: ['open', 'me'], ...invitation });
  await user.join(rival.hash, names[0]!);
  await user.page.getByRole('region', { name: 'Moves' }).waitFor();
  return rival;
}
