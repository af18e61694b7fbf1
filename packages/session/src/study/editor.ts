import {
  newGame,
  quarto,
  ultimate,
  type Cell,
  type Game,
  type Position,
  type Result,
} from '@inarow/engine';
import {
  accepted,
  BOARD_NAMES,
  diagramIn,
  diagramOf,
  hasColours,
  MARKS,
  PIECE_NAMES,
  setUp,
  sketch,
  splitSpec,
  type Diagram,
} from '@inarow/engine/internal';
import { colourOfSide } from '../content/games/colours.js';
import { describePiece } from '../content/games/quarto.js';
import { capitalised } from '../content/grammar.js';
import { statusText } from '../content/wording.js';
import { Controller } from '../controller.js';
import { newRound, type Round } from '../match/round.js';
import { offer, unless, type Offer } from '../offer.js';
import { unnamedPeople } from '../setup/setup.js';

/** What a press puts on a square: a seat's mark, a piece, or with null, nothing. */
export interface Brush {
  readonly cell: Cell;
  readonly label: string;
  readonly isChosen: boolean;
}

/** A choice that a position needs besides its squares. */
export interface EditorField {
  readonly name: 'turn' | 'next' | 'hand';
  readonly label: string;
  readonly value: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
}

export interface EditorState {
  /** To draw. While there is a `problem`, its position is fit for nothing else. */
  readonly round: Round;
  readonly position: Position;
  /** Why no game can be in this position, or null. */
  readonly problem: string | null;
  /** The problem, or how the game stands, as a sentence. */
  readonly text: string;
  /** As `--board` takes it. */
  readonly diagram: string;
  readonly brushes: readonly Brush[];
  readonly fields: readonly EditorField[];
  /** `undo` and `clear` are methods. The others lead to another screen, with `position`. */
  readonly offers: readonly Offer<'undo' | 'clear' | 'analyse' | 'play' | 'invite' | 'link'>[];
}

/** A position that is set up has no opening to play. */
function withFreeOpening({ spec }: Game): Game {
  const { name, options } = splitSpec(spec);
  return newGame(`${name}:${options.replace(/,opening=\w+/, '')}`).game;
}

const cellsOf = ({ name, seats }: Game): Cell[] =>
  name === quarto.name ? [...PIECE_NAMES] : Array.from({ length: seats }, (_, at) => at + 1);

const sideName = (game: Game, side: number): string =>
  hasColours(game) ? `${MARKS[side - 1]} (${colourOfSide(side)})` : MARKS[side - 1]!;

const blank = ({ squares }: Game): Diagram => ({
  cells: squares.flat().map(() => null),
  fields: {},
});

/** Sets up any position of a game. Until the user chooses who moves, the counts on the board do. */
export class Editor extends Controller<EditorState> {
  readonly #earlier: { game: Game; diagram: Diagram }[] = [];
  #game: Game;
  #diagram: Diagram;
  #brush: Cell;

  /** Begins with what stands on that position's board. */
  constructor(from: Position) {
    super();
    this.#game = withFreeOpening(from.game);
    this.#diagram = from.setup === null && !from.previous ? blank(from.game) : diagramIn(from);
    if (from.outcome && !from.is(quarto)) this.#diagram = { ...this.#diagram, turn: undefined };
    this.#brush = this.#firstBrush();
  }

  chooseBrush(cell: Cell): void {
    this.#brush = cell;
    this.changed();
  }

  /** Puts a mark or piece on a square such as `b2`. If that one is there already, it is taken off. */
  press(square: string, cell: Cell = this.#brush): boolean {
    const at = this.#game.squares.flat().findIndex(({ name }) => name === square);
    if (at < 0 || (cell !== null && !cellsOf(this.#game).includes(cell))) return false;
    const isPiece = typeof cell === 'string';
    const put = this.#diagram.cells[at] === cell ? null : cell;
    const { cells, ...rest } = isPiece ? this.#without(cell) : this.#diagram;
    if (cell === null && cells[at] === null) return false;
    return this.#become({ ...rest, cells: cells.with(at, put) });
  }

  set(name: EditorField['name'], value: string): void {
    if (name === 'turn') return void this.#become({ ...this.#diagram, turn: Number(value) });
    const diagram = name === 'hand' ? this.#without(value) : this.#diagram;
    this.#become({ ...diagram, fields: { ...diagram.fields, [name]: value } });
  }

  /** Takes a diagram that was typed or pasted. */
  load(text: string): Result<unknown> {
    const position = setUp(this.#game, text);
    return position.ok ? accepted(this.#become(diagramIn(position.value))) : position;
  }

  /** Changes the game or its rules. The marks stay if the new board can hold them. */
  setGame(next: Game): void {
    const [game, before] = [withFreeOpening(next), this.#game];
    if (game === before) return;
    const shapeOf = ({ name, seats, options }: Game): string => `${name} ${seats} ${options.size}`;
    this.#become(shapeOf(game) === shapeOf(before) ? this.#diagram : blank(game), game);
  }

  clear(): boolean {
    return this.state.position.setup !== null && this.#become(blank(this.#game));
  }

  undo(): boolean {
    const earlier = this.#earlier.pop();
    return earlier !== undefined && this.#show(earlier.game, earlier.diagram);
  }

  protected view(): EditorState {
    const game = this.#game;
    const { position, problem } = sketch(game, this.#diagram);
    const round = newRound(unnamedPeople(game), position);
    const noPlay = problem ?? unless(!position.outcome, 'the game is over in this position');
    const labelOf = (cell: Cell): string =>
      typeof cell === 'number' ? sideName(game, cell) : cell ? describePiece(cell) : 'Erase';
    return {
      ...{ round, position, problem },
      text: problem ? `${capitalised(problem)}.` : statusText(round),
      diagram: diagramOf(position),
      brushes: [...cellsOf(game), null].map((cell) => ({
        cell,
        label: labelOf(cell),
        isChosen: cell === this.#brush,
      })),
      fields: this.#fields(round),
      offers: [
        offer('undo', 'Undo', {
          refusal: unless(this.#earlier.length > 0, 'there is nothing to undo'),
        }),
        offer('clear', 'Clear', { refusal: unless(position.setup !== null, 'the board is empty') }),
        offer('analyse', 'Analyse', { refusal: problem, primary: true }),
        offer('play', 'Play a bot', { refusal: noPlay }),
        offer('invite', 'Invite a friend', { refusal: noPlay }),
        offer('link', 'Copy link', { refusal: problem }),
      ],
    };
  }

  #fields({ position, seats }: Round): EditorField[] {
    const { next = 'any', hand = 'none' } = this.#diagram.fields;
    const turn: EditorField = {
      ...{ name: 'turn', label: 'To move', value: String(diagramIn(position).turn) },
      choices: seats.map(({ name }, at) => ({
        value: String(at + 1),
        label: position.is(quarto) ? name : sideName(this.#game, at + 1),
      })),
    };
    if (this.#game.name === ultimate.name) {
      const choices = ['any', ...BOARD_NAMES].map((value) => ({
        value,
        label: capitalised(value),
      }));
      return [turn, { name: 'next', label: 'Next board', value: next, choices }];
    }
    if (this.#game.name !== quarto.name) return [turn];
    const pieces = PIECE_NAMES.map((value) => ({
      value,
      label: `${value}, ${describePiece(value)}`,
    }));
    const choices = [{ value: 'none', label: 'None' }, ...pieces];
    return [turn, { name: 'hand', label: 'In hand', value: hand, choices }];
  }

  /** There is one of each piece, so to place it is to take it from where it was. */
  #without(piece: string): Diagram {
    const { cells, fields, turn } = this.#diagram;
    return {
      cells: cells.map((cell) => (cell === piece ? null : cell)),
      fields: fields.hand === piece ? {} : fields,
      turn,
    };
  }

  #firstBrush(): Cell {
    const cells = cellsOf(this.#game);
    const isFree = (cell: Cell): boolean => !this.#diagram.cells.includes(cell);
    return (this.#game.name === quarto.name && cells.find(isFree)) || cells[0]!;
  }

  #become(diagram: Diagram, game = this.#game): true {
    this.#earlier.push({ game: this.#game, diagram: this.#diagram });
    const { details } = sketch(game, diagram).position as Position<{ owners?: (number | null)[] }>;
    // In Ultimate a board stays with whoever had a line on it first.
    const owners = details.owners?.map((seat) => '.xo'[seat ?? 0]).join('');
    return this.#show(
      game,
      owners ? { ...diagram, fields: { ...diagram.fields, owners } } : diagram,
    );
  }

  #show(game: Game, diagram: Diagram): true {
    [this.#game, this.#diagram] = [game, diagram];
    if (this.#brush !== null && !cellsOf(game).includes(this.#brush))
      this.#brush = this.#firstBrush();
    return this.changed();
  }
}
