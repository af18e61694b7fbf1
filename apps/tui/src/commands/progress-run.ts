import { newGame } from '@inarow/engine';
import { levelsText, NAMED_GAMES, SCALE_TEXT } from '@inarow/session';
import { ProgressBoard, type GameProgress, type ProgressState } from '@inarow/session/progress';
import { gameFlagsFor } from '../cli/game-flags.js';
import { hasTerminal, type LookFlags } from '../cli/look-flags.js';
import { print } from '../cli/output.js';
import { warn } from '../cli/run.js';
import { until } from '../plain/until.js';
import { openStore } from '../play/storage.js';
import { threadThinker } from '../play/thinker.js';
import { dueText, figuresOf, weaknessText } from '../screens/progress/words.js';

export interface ProgressFlags extends LookFlags {
  readonly plain?: true;
  readonly json?: true;
}

const opponentIn = ({ evenGame }: GameProgress): string | null =>
  evenGame?.players[1]?.spec ?? null;

function gameLines(progress: GameProgress): string[] {
  const { summary, weaknesses, evenGame } = progress;
  const named = NAMED_GAMES.find(({ setup }) => newGame(setup.game).game.spec === progress.spec);
  const spec = named?.setup.game ?? progress.spec;
  const flags = gameFlagsFor([newGame(spec).game.name]);
  const opponent = opponentIn(progress);
  const seats = evenGame?.starter === 1 ? [opponent, 'human'] : ['human', opponent];
  const details = [
    ...figuresOf(progress).map(
      ([name, value, basis]) => `${name}: ${value}${basis && ` (${basis})`}`,
    ),
    ...weaknesses.map(
      (weakness) =>
        `${weaknessText(weakness)}: inarow puzzle ${spec} --motif ${weakness.motif}${flags}`,
    ),
    ...(opponent
      ? [
          `The levels: ${levelsText(newGame(spec).game)}`,
          `At your level: inarow play ${spec} -p ${seats.join(' -p ')}`,
        ]
      : []),
  ];
  return [summary, ...details.map((line) => `  ${line}`), ''];
}

const gameJson = (progress: GameProgress): object => ({
  game: progress.spec,
  rating: progress.rating,
  levels: Object.fromEntries(
    progress.levels.map(({ label, rating }) => [label.toLowerCase(), rating]),
  ),
  opponent: opponentIn(progress),
  accuracy: progress.accuracy,
  weaknesses: progress.weaknesses.map(({ motif, count }) => ({ motif, count })),
  puzzles: progress.puzzles,
});

/** As the page does, this first reviews the latest games that never were. */
async function readProgress(): Promise<ProgressState> {
  const thinker = threadThinker();
  const board = new ProgressBoard({ store: openStore(warn), thinker });
  const shown = await until(board, ({ games, isWorking }) => games !== null || !isWorking);
  if (shown.isWorking && shown.text && process.stderr.isTTY) console.error(shown.text);
  const state = await until(board, ({ isWorking }) => !isWorking);
  board.close();
  thinker.close();
  return state;
}

/** `inarow progress`. */
export async function progress(flags: ProgressFlags): Promise<void> {
  if (hasTerminal() && !flags.plain && !flags.json) {
    return (await import('../full-screen.js')).runFullScreen(flags, { showsProgress: true });
  }
  const { games, due, text } = await readProgress();
  if (!games) throw new Error(text);
  if (text) warn(text);
  if (flags.json) return print(JSON.stringify({ games: games.map(gameJson), due }));
  const practice = `${dueText(due)}${due > 0 ? `: inarow puzzle --drill${gameFlagsFor()}` : '.'}`;
  await print([...games.flatMap(gameLines), practice, SCALE_TEXT].join('\n'));
}
