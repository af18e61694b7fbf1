import { RULES, Session, type SessionState } from '@inarow/session';
import { linesOf } from './line-reader.js';
import type { Table } from '../play/play.js';
import { threadThinker } from '../play/thinker.js';
import { obey, SAVED_TEXT, WORDS } from '../play/words.js';
import { boardText, narrate, question } from './narration.js';

function say(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

function help({ position }: SessionState): string[] {
  const page = RULES.find(({ id }) => id === position.game.name);
  const words = {
    board: 'show the board',
    moves: 'list the moves so far',
    legal: 'list every legal move',
    ...Object.fromEntries(Object.entries(WORDS).map(([word, { help }]) => [word, help])),
    rules: 'explain the game',
    help: 'show this',
    quit: 'leave; the game is saved',
  };
  const commands = Object.entries(words).map(([word, meaning]) => `  ${word.padEnd(8)} ${meaning}`);
  return [page?.notation ?? 'Type a move.', 'Or type one of these words:', ...commands];
}

/** The words that only tell something. */
const QUERIES = new Map<string, (state: SessionState) => readonly string[]>([
  ['help', help],
  ['?', help],
  ['board', (state) => [boardText(state)]],
  ['moves', ({ position }) => [position.moves.join(' ') || 'No move has been played.']],
  ['legal', (state) => question(state, Infinity)],
  ['rules', ({ position }) => RULES.find(({ id }) => id === position.game.name)?.paragraphs ?? []],
]);

/** Resolves when the bots have nothing to do: a person is to move, or play has stopped. */
function idle(session: Session): Promise<SessionState> {
  let stop: () => void;
  return new Promise<SessionState>((resolve) => {
    stop = session.subscribe((state) => !state.thinking && resolve(state));
  }).finally(() => stop());
}

async function converse(session: Session, lines: AsyncIterator<string, void>): Promise<void> {
  let shown;
  for (;;) {
    await idle(session);
    const { state } = session;
    if (state.failure) throw new Error(state.failure);
    if (state.phase === 'match-over') return;
    if (state.phase === 'round-over') {
      if (state.match.wins === null) return;
      session.playAgain();
    }
    if (!state.acceptsMove) continue;

    // What has been announced is on the disk before anything more is read.
    await session.saved();
    if (shown !== state.position) say('', boardText(state));
    shown = state.position;
    say(...question(state));
    if (process.stdin.isTTY) process.stdout.write('> ');

    const { value: line } = await lines.next();
    const word = line?.trim().toLowerCase();
    if (word === undefined || ['quit', 'exit', 'q'].includes(word)) return;
    if (word === '') continue;
    const answer = QUERIES.get(word)?.(state);
    const refusal = answer ? null : obey(session, line!);
    say(...(answer ?? []), ...(refusal ? [refusal] : []));
  }
}

/** Plays a game or a match in lines of text, for screen readers and pipes. */
export async function playPlain({
  match,
  library,
  warnings,
  options,
  follow,
}: Table): Promise<void> {
  warnings.listen(() => warnings.print());
  const thinker = threadThinker();
  const session = new Session(match, { ...options, thinker, library, speed: 'instant' });
  const lines = linesOf(process.stdin);
  try {
    if (follow) session.subscribe(follow);
    session.subscribe((state, change) => say(...narrate(state, change)));
    await converse(session, lines);
  } finally {
    await session.close();
    thinker.close();
    await lines.return();
  }
  if (session.state.acceptsMove && !warnings.any) say(SAVED_TEXT);
}
