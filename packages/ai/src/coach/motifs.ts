import { InarowError, type Game } from '@inarow/engine';

/** The idea behind a puzzle, or the one that a mistake overlooked. */
export type Motif =
  | 'win'
  | 'defence'
  | 'fork'
  | 'fours'
  | 'threes'
  | 'sending'
  | 'free-move'
  | 'key-board'
  | 'safe-moves'
  | 'safe-pieces';

export const MOTIFS: Readonly<Record<Motif, { readonly name: string; readonly idea: string }>> = {
  win: { name: 'Forced wins', idea: 'Win whatever the opponent plays.' },
  defence: { name: 'Defences', idea: 'Find the one move that holds.' },
  fork: { name: 'Forks', idea: 'Make two threats with one move.' },
  fours: { name: 'Wins by fours', idea: 'Make a four at each turn, so that each reply is forced.' },
  threes: {
    name: 'Wins by threes',
    idea: 'Keep the initiative with threes and fours until one wins.',
  },
  sending: { name: 'Sending', idea: 'Choose a move by the board that it sends the opponent to.' },
  'free-move': { name: 'Free moves', idea: 'Gain a free move, and give none away.' },
  'key-board': { name: 'Key boards', idea: 'Take the board that decides a line.' },
  'safe-moves': { name: 'Safe moves', idea: 'Leave the opponent with no safe move.' },
  'safe-pieces': { name: 'Safe pieces', idea: 'Leave the opponent with no safe piece to give.' },
};

const IN_A_ROW: readonly Motif[] = ['fork'];
const FIVE_IN_A_ROW: readonly Motif[] = ['fork', 'fours', 'threes'];
const OWN_MOTIFS = new Map<string, readonly Motif[]>([
  ['ultimate', ['sending', 'free-move', 'key-board', 'safe-moves']],
  ['quarto', ['safe-pieces']],
]);

/** The motifs for which a game has puzzles. */
export function motifsOf({ name, options }: Game): readonly Motif[] {
  const own = name === 'mnk' ? (options.k === 5 ? FIVE_IN_A_ROW : IN_A_ROW) : OWN_MOTIFS.get(name);
  // While won boards stay open, a game is nearly always over before a full board gives a free move.
  const usual = own?.filter((motif) => motif !== 'free-move' || options.won !== 'open');
  return [...(usual ?? []), 'win', 'defence'];
}

/** Throws, naming the choices, unless the game has puzzles of the motif. */
export function requireMotif(game: Game, motif: unknown): asserts motif is Motif {
  const choices = motifsOf(game);
  if (choices.some((choice) => choice === motif)) return;
  throw new InarowError(
    'bad-argument',
    `${game.spec} has no puzzles with the motif ${JSON.stringify(motif)}: choose from ${choices.join(', ')}`,
  );
}

/** The most turns that a game's puzzles may be asked to have. */
export const mostTurnsOf = ({ spec }: Game): number =>
  spec === 'mnk:size=15x15,k=5,players=2' ? 10 : 5;
