import { capitalised, type MatchStore } from '@inarow/session';
import type { Trainer, TrainerState } from '@inarow/session/coach';
import { print } from '../cli/output.js';
import { QUIT_WORDS } from '../play/words.js';
import { helpLines } from './help.js';
import { linesOf } from './line-reader.js';
import { boardText } from './narration.js';
import { until } from './until.js';

const say = async (...lines: readonly string[]): Promise<void> => {
  for (const line of lines) if (line !== '') await print(line);
};

/** Resolves when no search is under way. */
const idle = (trainer: Trainer): Promise<TrainerState> =>
  until(trainer, ({ phase }) => phase !== 'loading' && phase !== 'checking');

const board = ({ round }: TrainerState): string =>
  boardText({ round: round!, position: round!.position });

const lineText = ({ line }: TrainerState): string =>
  line && line.moves.length > 1 ? `${line.title}: ${line.moves.join(' ')}` : '';

/** The words that are not moves. Each may answer with lines to print. */
const WORDS = new Map<string, { help: string; run(trainer: Trainer): string[] | boolean }>([
  ['hint', { help: 'get the idea, and then the move', run: (trainer) => trainer.hint() }],
  ['solution', { help: 'give up, and see it', run: (trainer) => trainer.reveal() }],
  ['skip', { help: 'go on to the next', run: (trainer) => trainer.next() }],
  ['board', { help: 'show the board', run: ({ state }) => [board(state)] }],
  [
    'legal',
    { help: 'list every legal move', run: ({ state }) => [state.position!.legalMoves.join(' ')] },
  ],
  ['help', { help: 'show this', run: ({ state }) => help(state) }],
]);

const help = ({ position }: TrainerState): string[] =>
  helpLines(position!.game, {
    ...Object.fromEntries([...WORDS].map(([word, { help }]) => [word, help])),
    quit: 'leave',
  });

/** Obeys one typed line, and says what came of it. */
async function obey(trainer: Trainer, typed: string): Promise<void> {
  const word = WORDS.get(typed.toLowerCase().replace(/^\?$/, 'help'));
  if (word) {
    const answer = word.run(trainer);
    if (answer === false) return say('There is no more. Type a move, solution or quit.');
    if (answer !== true) return say(...answer);
    if (trainer.state.phase === 'loading') return;
  } else {
    const played = trainer.play(typed);
    if (!played.ok) return say(`${capitalised(played.error.message)}.`);
  }
  const state = await idle(trainer);
  if (state.phase === 'failed') return;
  await say(state.phase === 'wrong' ? `Not that one. ${state.text}` : state.text, lineText(state));
  if (state.phase === 'wrong') trainer.retry();
}

async function converse(trainer: Trainer, lines: AsyncIterator<string, void>): Promise<void> {
  let shown;
  for (;;) {
    const isNew = trainer.state.phase === 'loading';
    const state = await idle(trainer);
    if (state.phase === 'failed') throw new Error(state.text);
    if (state.phase === 'finished') return say(state.text);
    if (!state.acceptsMove) {
      await say(state.details.join('. '), state.standing);
      if (!trainer.next()) return;
      await print();
      continue;
    }
    if (isNew)
      await say(
        `${state.title}: ${state.subject}.`,
        state.details.join('. '),
        `Moves so far: ${state.position!.moves.join(' ') || 'none'}`,
      );
    if (shown !== state.position) await print(`\n${board(state)}`);
    shown = state.position;
    await say(state.prompt + (isNew ? ' Type a move, or help.' : ''));
    if (process.stdin.isTTY) process.stdout.write('> ');
    const typed = (await lines.next()).value?.trim();
    if (typed === undefined || QUIT_WORDS.includes(typed.toLowerCase())) return;
    if (typed !== '') await obey(trainer, typed);
  }
}

/** Sets exercises in lines of text, for screen readers and pipes. */
export async function solvePlain(trainer: Trainer, store: MatchStore): Promise<void> {
  const lines = linesOf(process.stdin);
  try {
    await converse(trainer, lines);
  } finally {
    trainer.close();
    await lines.return();
    await store.settled();
  }
}
