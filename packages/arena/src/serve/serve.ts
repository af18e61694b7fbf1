import type { Readable } from 'node:stream';
import { InarowError, newGame } from '@inarow/engine';
import { CODINGAME, codingame } from '../outside/codingame.js';
import { gomocup } from '../outside/gomocup.js';
import { ugi } from '../outside/ugi.js';
import { CodingameDialect } from './codingame.js';
import { GomocupDialect } from './gomocup.js';
import { Server } from './server.js';
import { ServedPlayer } from './served-player.js';
import { UgiDialect } from './ugi.js';

const SERVED = {
  ugi: { protocol: ugi, Dialect: UgiDialect, game: 'tictactoe' },
  gomocup: { protocol: gomocup, Dialect: GomocupDialect, game: 'gomoku' },
  codingame: { protocol: codingame, Dialect: CodingameDialect, game: CODINGAME.game },
};

/** What {@link serve} takes. */
export interface ServeOptions {
  readonly protocol: keyof typeof SERVED;
  /** By default, the protocol's usual game. Under Gomocup, the manager sets the size and may set the rule. */
  readonly game?: string | undefined;
  readonly player: string;
  readonly seed?: number | undefined;
  /** The version that the engine gives when asked. */
  readonly version: string;
  readonly input: Readable;
  /** Gets each line of the protocol. */
  readonly say: (line: string) => void;
  /** Gets errors that the protocol has no way to send. */
  readonly complain: (line: string) => void;
}

/**
 * Serves a player until it is told to quit or the input ends. It rejects only at the start, if the
 * protocol, the game and the player do not go together.
 */
export async function serve(options: ServeOptions): Promise<void> {
  const { protocol, Dialect, game } = SERVED[options.protocol];
  const start = newGame(options.game ?? game);
  const problem = protocol.whyUnfit(start);
  if (problem) throw new InarowError('bad-argument', `cannot serve ${start.game.spec}: ${problem}`);

  const server = new Server();
  const served = new ServedPlayer(options.player, options.seed);
  const say = (line: string): void => void (server.hasQuit || options.say(line));
  await served.takeUp(start.game);
  await server.run(options.input, new Dialect({ ...options, server, served, start, say }));
  await served.close();
}
