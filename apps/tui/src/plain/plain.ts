import { rulesOf, Session, type SessionState } from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import { helpLines } from './help.js';
import { linesOf } from './line-reader.js';
import type { Launch } from '../play/launch.js';
import { threadThinker } from '../play/thinker.js';
import { obey, QUIT_WORDS, SAVED_TEXT, WORDS } from '../play/words.js';
import { boardText, narrate, question } from './narration.js';
import { until } from './until.js';

function say(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

function help({ position }: SessionState): string[] {
  return helpLines(position.game, {
    board: 'show the board',
    moves: 'list the moves so far',
    legal: 'list every legal move',
    ...Object.fromEntries(Object.entries(WORDS).map(([word, { help }]) => [word, help])),
    hint: 'get the idea, and then the move',
    rules: 'explain the game',
    help: 'show this',
    quit: 'leave; the game is saved',
  });
}

/** The words that only tell something. */
const QUERIES = new Map<string, (state: SessionState) => readonly string[]>([
  ['help', help],
  ['?', help],
  ['board', (state) => [boardText(state)]],
  ['moves', ({ position }) => [position.moves.join(' ') || 'No move has been played.']],
  ['legal', (state) => question(state, Infinity)],
  ['rules', ({ position }) => rulesOf(position.game)?.paragraphs ?? []],
]);

/** The idea, or when asked again, the move. */
async function hint(coach: Coach): Promise<string> {
  coach.hint();
  return (await until(coach, ({ hint }) => hint?.step !== 'thinking')).hint!.text;
}

async function converse(
  session: Session,
  coach: Coach,
  lines: AsyncIterator<string, void>,
): Promise<void> {
  let shown;
  for (;;) {
    await until(session, ({ thinking }) => !thinking);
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
    if (word === undefined || QUIT_WORDS.includes(word)) return;
    if (word === '') continue;
    const answer = word === 'hint' ? [await hint(coach)] : QUERIES.get(word)?.(state);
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
  file,
}: Launch): Promise<void> {
  warnings.listen(() => warnings.print());
  const thinker = threadThinker();
  const session = new Session(match, { ...options, thinker, library, speed: 'instant' });
  const lines = linesOf(process.stdin);
  try {
    if (file) session.subscribe((state) => file.save(state.match));
    session.subscribe((state, change) => say(...narrate(state, change)));
    await converse(session, new Coach(session, { thinker }), lines);
  } finally {
    await session.close();
    thinker.close();
    await lines.return();
  }
  if (session.state.acceptsMove && !warnings.any) say(SAVED_TEXT);
}
