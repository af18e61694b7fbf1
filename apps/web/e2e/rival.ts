import type { User } from './user.js';

export const PASSPHRASE = 'correct horse';

/** A player who uses the server's HTTP API, and takes part in one match. */
export class Rival {
  id = '';
  playerId = '';
  #token = '';

  private constructor(readonly server: string) {}

  static async named(server: string, name: string): Promise<Rival> {
    const rival = new Rival(server);
    ({ id: rival.playerId, token: rival.#token } = await rival.ask('players', { name }));
    return rival;
  }

  /** The page of the match. */
  get hash(): string {
    return `#/match/${this.id}`;
  }

  async invite(invitation: object): Promise<this> {
    this.id = (await this.ask('matches', invitation)).id;
    return this;
  }

  async join(link: string): Promise<this> {
    this.id = link.split('/').at(-1)!;
    await this.ask(`matches/${this.id}/join`, {});
    return this;
  }

  look() {
    return this.ask(`matches/${this.id}`);
  }

  async act(type: string, move?: string): Promise<void> {
    const { revision } = await this.look();
    await this.ask(`matches/${this.id}/actions`, { revision, type, move });
  }

  /** Waits until the server has that many moves, and then plays the next. */
  async playAfter(moves: number, move: string): Promise<void> {
    let match = await this.look();
    while (match.moves.length < moves) {
      match = await this.ask(`matches/${this.id}?after=${match.revision}`);
    }
    await this.act('move', move);
  }

  /** Keeps the name, and makes a tournament of tic-tac-toe that the rival has entered. */
  async host(plan: object): Promise<string> {
    await this.ask('account/keep', { passphrase: PASSPHRASE });
    const { id } = await this.ask('tournaments', { game: 'tictactoe', ...plan });
    await this.ask(`tournaments/${id}/enter`, {});
    return id;
  }

  /** Wins a rated game, in which the other resigns after a move each. */
  async beat(other: Rival): Promise<void> {
    await other.join((await this.invite({ game: 'tictactoe', rated: true })).hash);
    await this.act('move', 'b2');
    await other.act('move', 'a1');
    await other.act('resign');
  }

  async ask(path: string, body?: object) {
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
