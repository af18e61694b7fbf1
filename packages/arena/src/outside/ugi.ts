import { briefly } from '../briefly.js';
import { wordsOf } from '../lines.js';
import { readInfo } from '../search-info.js';
import { splitCommand } from './command.js';
import { moveTimeOf, patienceFor, SET_UP_TIME, type Protocol, type Turn } from './protocol.js';
import { specialOptionsOf } from './special-options.js';

/** UGI cannot name a game, so an engine that plays several may offer this option. */
export const GAME_OPTION = 'GameSpec';

/** An engine that offers this option is sent the legal moves in it, and so needs no rules of its own. */
const MOVES_OPTION = 'LegalMoves';

function goLine(turn: Turn): string {
  const { clock } = turn;
  const limits = {
    ...(clock && { p1time: clock.left[0], p2time: clock.left[1] }),
    ...(clock && { p1inc: clock.increment, p2inc: clock.increment }),
    movetime: moveTimeOf(turn),
  };
  return [
    'go',
    ...Object.entries(limits)
      .filter(([, ms]) => ms !== undefined)
      .flat(),
  ].join(' ');
}

/** As in UCI, the names of options have no letter case. */
const offers = (line: string, option: string): boolean =>
  wordsOf(line).slice(0, 3).join(' ').toLowerCase() === `option name ${option.toLowerCase()}`;

/** Whether a line is about the engine's best move, and not a remark or one of its other lines. */
const isMainInfo = (line: string): boolean =>
  /^info (?!string\b)(?!.*\bmultipv (?!1\b))/.test(line);

/** The Universal Game Interface, for any game with two seats. */
export const ugi: Protocol = {
  setsPositions: true,
  whyUnfit: ({ game }) => (game.seats === 2 ? null : 'UGI is for games with two seats'),
  launch: (text) => ({ command: splitCommand(text) }),

  async greet({ program, game, margin, wishes }) {
    let asksForGame = false;
    program.send('ugi');
    await program.expect('ugiok', SET_UP_TIME + margin, (line) => {
      asksForGame ||= offers(line, GAME_OPTION);
      if (offers(line, MOVES_OPTION)) wishes.add('legal-moves');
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

  move(link, turn) {
    const { program, wishes } = link;
    const { setup, moves, legalMoves } = turn.position;
    const played = moves.length > 0 ? ` moves ${moves.join(' ')}` : '';
    const start = setup === null ? 'startpos' : `fen ${setup}`;
    const legal = `setoption name ${MOVES_OPTION} value ${legalMoves.join(' ')}`;
    program.send(
      `position ${start}${played}`,
      ...(wishes.has('legal-moves') ? [legal] : []),
      goLine(turn),
    );
    return program.expect('bestmove', patienceFor(link, turn), (line) => {
      const info = isMainInfo(line) && readInfo(line);
      if (info) turn.onInfo?.(info);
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
