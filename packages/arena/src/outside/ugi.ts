import { briefly } from '../briefly.js';
import { wordsOf } from '../lines.js';
import { splitCommand } from './command.js';
import { DEFAULT_TIME, SET_UP_TIME, type Protocol } from './protocol.js';
import { specialOptionsOf } from './special-options.js';

/** UGI cannot name a game, so an engine that plays several may offer this option. */
export const GAME_OPTION = 'GameSpec';

/** The Universal Game Interface, for any game with two seats. */
export const ugi: Protocol = {
  setsPositions: true,
  whyUnfit: ({ game }) => (game.seats === 2 ? null : 'UGI is for games with two seats'),
  launch: (text) => ({ command: splitCommand(text) }),

  async greet({ program, game, margin }) {
    let asksForGame = false;
    program.send('ugi');
    await program.expect('ugiok', SET_UP_TIME + margin, (line) => {
      asksForGame ||= line.startsWith(`option name ${GAME_OPTION} `);
      return line === 'ugiok' || undefined;
    });
    const special = specialOptionsOf(game);
    if (special && !asksForGame) {
      throw new Error(`it has no option ${GAME_OPTION}, so it cannot be told of ${special}`);
    }
    if (asksForGame) program.send(`setoption name ${GAME_OPTION} value ${game.spec}`);
    program.send('isready');
    await program.expect('readyok', SET_UP_TIME + margin, (line) => {
      // An engine that turned the game down would go on to play the one that it had before.
      const refusal = refusalIn(line);
      if (!asksForGame || refusal === undefined) return isReady(line);
      throw new Error(`it refused the game: ${briefly(refusal)}`);
    });
  },

  newGame({ program, margin }) {
    program.send('uginewgame', 'isready');
    return program.expect('readyok', SET_UP_TIME + margin, isReady);
  },

  move({ program, margin }, { position: { setup, moves }, time = DEFAULT_TIME }) {
    const played = moves.length > 0 ? ` moves ${moves.join(' ')}` : '';
    const start = setup === null ? 'startpos' : `fen ${setup}`;
    program.send(`position ${start}${played}`, `go movetime ${time}`);
    return program.expect('bestmove', time + margin, (line) => {
      // An engine that turned the diagram down would move in the position that it had before.
      const refusal = setup === null ? undefined : refusalIn(line);
      if (refusal !== undefined) throw new Error(`it refused the position: ${briefly(refusal)}`);
      const [word, move = ''] = wordsOf(line);
      return word === 'bestmove' ? move : undefined;
    });
  },

  farewell: ({ program }) => program.send('quit'),
};

const refusalIn = (line: string): string | undefined =>
  /^info string error\b:?\s*(.*)/i.exec(line)?.[1];

const isReady = (line: string): true | undefined => line === 'readyok' || undefined;
