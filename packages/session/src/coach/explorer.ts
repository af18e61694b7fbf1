import { playLine } from '@inarow/ai/internal/coach';
import {
  playMoves,
  type MoveMark,
  type MoveNode,
  type Position,
  type Result,
} from '@inarow/engine';
import { moveNumbers, refused, treeOf, withLine, type Path } from '@inarow/engine/internal';
import { Controller } from '../controller.js';
import { playMove } from '../hosts/commands.js';
import type { MatchHost } from '../hosts/host.js';
import { movedTo, type Round } from '../match/round.js';
import { offer, offerIn, unless, type Offer } from '../offer.js';
import type { Thinker } from '../thinking/jobs.js';
import { LiveAnalysis, type Findings } from './live-analysis.js';
import { ratingMarks, ratingsThatMatter, type Mark } from './marks.js';
import { TreeCursor } from './tree-cursor.js';
import { commentOn, treeRows, type TreeRow } from './tree-rows.js';

const SWITCHES = {
  engine: 'Engine',
  endless: 'Search without end',
  all: 'Rate every move',
  threats: 'Threats',
  numbers: 'Move numbers',
} as const;

export type Switch = keyof typeof SWITCHES;

export interface ExplorerState extends Findings {
  /** The round at the position that is analysed. */
  readonly round: Round;
  readonly position: Position;
  /** The round to draw. While a line is previewed, it stands at that line's end. */
  readonly shown: Round;
  /** The numbers to write on the marks of `shown`, by square. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The line that is previewed, or null. */
  readonly preview: Path | null;
  /** Where this position left the game's: the moves tried since. */
  readonly tried: readonly string[];
  readonly marks: readonly Mark[];
  /** The tree of moves. It is the same array for as long as the tree and the position are. */
  readonly rows: readonly TreeRow[];
  /** The comment on the last move, or at the start, on the position. */
  readonly comment: string;
  /** The comment on the starting position, which no row has. */
  readonly intro: string;
  /** Whether the tree has a move after this one. */
  readonly hasNext: boolean;
  readonly mark: MoveMark | null;
  /** Each has a method of the same name. */
  readonly offers: readonly Offer<'back' | 'forward' | 'variation' | 'reset' | 'keep'>[];
  /** For `toggle`. */
  readonly switches: readonly Offer<Switch>[];
}

export interface ExplorerOptions {
  readonly thinker: Thinker;
  /** The milliseconds for each position. */
  readonly time?: number | undefined;
  /** A position of the round to begin at, in place of its last one. */
  readonly at?: Position | undefined;
  /** The round's moves with their variations. */
  readonly tree?: MoveNode | undefined;
  /** The game being played, if a move that was tried may be played in it. */
  readonly host?: MatchHost | undefined;
  readonly onClose?: (() => void) | undefined;
}

const NO_NUMBERS: ReadonlyMap<string, number> = new Map();

/** The analysis view: it rates a position's moves, and keeps those that the user tries in a tree. */
export class Explorer extends Controller<ExplorerState> {
  protected readonly cursor: TreeCursor;
  readonly #options: ExplorerOptions;
  readonly #analysis: LiveAnalysis;
  readonly #switches = { engine: true, endless: false, all: false, threats: false, numbers: false };
  #round: Round;
  /** Where the analysis began. */
  #home: Path;
  #preview: Path | null = null;
  #rows: readonly TreeRow[] | null = null;
  #analysed: Position | null = null;
  #isPaused = false;

  constructor(round: Round, options: ExplorerOptions) {
    super();
    this.#options = options;
    this.#round = round;
    this.#home = (options.at ?? round.position).moves;
    this.cursor = new TreeCursor(options.tree ?? treeOf(round), round.position);
    this.cursor.goTo(this.#home);
    this.#analysis = new LiveAnalysis(round, options.thinker, options.time);
    this.#analyse();
    // The first call comes at once, before a subclass is ready to be asked for its state.
    let isReady = false;
    this.#analysis.subscribe(() => isReady && this.changed());
    isReady = true;
  }

  /** The round that is analysed, and its moves with all that was tried. */
  get work(): { readonly round: Round; readonly tree: MoveNode } {
    return { round: this.#round, tree: this.cursor.tree };
  }

  /** Tries a move for the seat whose turn it is, in any form that a prompt takes. */
  play(move: string): Result<Position> {
    const played = this.cursor.position.tryPlay(move);
    if (played.ok) this.edit(withLine(this.cursor.tree, played.value.moves), played.value.moves);
    return played;
  }

  goTo(path: Path): boolean {
    const before = this.cursor.position;
    this.cursor.goTo(path);
    return this.cursor.position !== before && this.moved();
  }

  back(): boolean {
    return this.goTo(this.cursor.path.slice(0, -1));
  }

  /** Goes one move on in the line. At its end, a view of a game plays the best move. */
  forward(): boolean {
    const move = this.nextMove();
    return move !== undefined && this.play(move).ok;
  }

  toEnd(): boolean {
    return this.goTo(this.cursor.end);
  }

  /** Goes to the next alternative at the last fork, or with -1 to the one before. */
  variation(direction: 1 | -1 = 1): boolean {
    const path = this.cursor.beside(direction);
    return path !== null && this.goTo(path);
  }

  /** Goes back to where the analysis began. */
  reset(): boolean {
    return this.goTo(this.#home);
  }

  toggle(name: Switch): void {
    const switches = this.#switches;
    switches[name] = !switches[name];
    if (switches[name] && (name === 'endless' || name === 'all')) switches.engine = true;
    const isIdle = name === 'all' && this.#analysis.state.ratings.length === 0;
    if (isIdle || (name !== 'all' && name !== 'numbers')) this.#analyse();
    this.changed();
  }

  /** Stops the search while another board covers this one, or starts it again. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    this.#analyse();
  }

  /** Shows a line from this position on the board, as numbered marks. Null ends that. */
  previewLine(line: Path | null): void {
    this.#preview = line && this.#isPlayable(line) ? line : null;
    this.changed();
  }

  /** Adds a line from this position to the tree, and goes to its first move. */
  addLine(line: Path): boolean {
    if (!this.#isPlayable(line)) return false;
    const { tree, path } = this.cursor;
    this.edit(withLine(tree, [...path, ...line]), [...path, line[0]!]);
    this.cursor.goTo([...path, ...line]);
    this.cursor.goTo([...path, line[0]!]);
    return true;
  }

  /** Plays in the game itself the turn that was tried. In Quarto that is a square and a piece. */
  async keep(): Promise<Result<unknown>> {
    const { offers, tried } = this.state;
    const { refusal } = offerIn(offers, 'keep');
    if (refusal) return refused('illegal-move', refusal);
    const start = this.#round.position;
    let sent: Result<unknown> = await playMove(this.#options.host!, tried[0]!);
    for (const [at, move] of tried.slice(1).entries()) {
      if (!sent.ok || playLine(start, tried.slice(0, at + 1)).turn !== start.turn) break;
      sent = await playMove(this.#options.host!, move);
    }
    return sent;
  }

  /** Follows the game to a new position. What was tried stays, as variations. */
  follow(round: Round): void {
    const before = this.#round;
    this.#round = round;
    if (round.position === before.position) return void this.changed();
    const isSameGame = round.id === before.id;
    this.#home = round.position.moves;
    this.cursor.tree = treeOf({ ...round, ...(isSameGame && { tree: this.cursor.tree }) });
    this.cursor.goTo(this.#home);
    this.moved();
  }

  override close(): void {
    super.close();
    this.#analysis.close();
    this.#options.onClose?.();
  }

  /** Every change to the tree passes through here. */
  protected edit(tree: MoveNode, path: Path): void {
    this.cursor.tree = tree;
    this.cursor.goTo(path);
    this.moved();
  }

  /** Tells of a change to the tree or the cursor. */
  protected moved(): true {
    this.#rows = this.#preview = null;
    if (this.cursor.position !== this.#analysed) this.#analyse();
    return this.changed();
  }

  protected nextMove(): string | undefined {
    return this.cursor.end[this.cursor.path.length] ?? this.#analysis.state.ratings[0]?.move;
  }

  protected view(): ExplorerState {
    const { position, start, tree, path, node } = this.cursor;
    const [findings, preview, switches] = [this.#analysis.state, this.#preview, this.#switches];
    const round = this.#roundAt(position);
    const shown = preview ? this.#roundAt(playLine(position, preview)) : round;
    const left = path.findIndex((move, at) => move !== this.#round.position.moves[at]);
    const threats = findings.threat?.marks ?? [];
    const rated = ratingMarks(
      switches.all ? findings.ratings : ratingsThatMatter(findings.ratings),
    ).filter(({ move }) => !threats.some((threat) => threat.move === move));
    const isNumbered = preview !== null || switches.numbers;
    return {
      ...findings,
      ...{ round, position, shown, preview },
      numbers: isNumbered ? moveNumbers(shown.position, preview ? path.length : 0) : NO_NUMBERS,
      tried: left < 0 ? [] : path.slice(left),
      marks: preview ? [] : [...threats, ...rated],
      rows: (this.#rows ??= treeRows(start, tree, path)),
      comment: commentOn(node),
      intro: commentOn(tree),
      hasNext: node.children.length > 0,
      mark: node.mark,
      offers: this.#offers(left),
      switches: Object.entries(SWITCHES).map(([id, label]) =>
        offer(id as Switch, label, { pressed: switches[id as Switch] }),
      ),
    };
  }

  /** `left` is the index of the first move that was only tried, or -1. */
  #offers(left: number): ExplorerState['offers'] {
    const [{ path }, { host }] = [this.cursor, this.#options];
    const goesOn = left === this.#round.position.moves.length && host?.state.acceptsMove === true;
    return [
      offer('back', 'Back', { refusal: unless(path.length > 0, 'this is the start') }),
      offer('forward', 'Forward', {
        refusal: unless(this.nextMove() !== undefined, 'there is no next move yet'),
      }),
      offer('variation', 'Next variation', {
        refusal: unless(this.cursor.beside(1) !== null, 'this line has no alternative'),
      }),
      offer('reset', 'Reset', {
        refusal: unless(String(path) !== String(this.#home), 'the analysis began here'),
      }),
      offer('keep', 'Play it', {
        hidden: !host,
        refusal: unless(goesOn, "first try a move of your own from the game's position"),
      }),
    ];
  }

  /** A line that was on the screen may belong to the position before. */
  #isPlayable(line: Path): boolean {
    return line.length > 0 && playMoves(this.cursor.position, line).ok;
  }

  #roundAt(position: Position): Round {
    return movedTo(this.#round, position);
  }

  #analyse(): void {
    this.#analysed = this.cursor.position;
    const switches = { ...this.#switches, ...(this.#isPaused && { engine: false }) };
    this.#analysis.show(this.#roundAt(this.#analysed), switches);
  }
}
