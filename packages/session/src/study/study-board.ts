import type { MoveMark, MoveNode, Result } from '@inarow/engine';
import {
  accepted,
  changedAt,
  firstOf,
  isCommand,
  MOVE_MARKS,
  printable,
  promoted,
  refused,
  sizeOf,
  withMainLine,
  withoutLine,
  type Path,
} from '@inarow/engine/internal';
import { Explorer, type ExplorerState } from '../coach/explorer.js';
import { commentOn } from '../coach/tree-rows.js';
import { plural } from '../content/grammar.js';
import { movedTo } from '../match/round.js';
import { offer, unless, type Offer } from '../offer.js';
import { roundOfRecord } from '../saving/match-records.js';
import type { Thinker } from '../thinking/jobs.js';
import { merged } from './merge.js';
import { StudyKeeper } from './study-keeper.js';
import type { StoredStudy, StudyStore } from './study-store.js';
import { isBlank, tidyName, type Study } from './study.js';

export const LONGEST_COMMENT = 10_000;

const MARK_NAMES: Readonly<Record<MoveMark, string>> = {
  '!': 'Good move',
  '?': 'Mistake',
  '!!': 'Brilliant move',
  '??': 'Blunder',
  '!?': 'Interesting move',
  '?!': 'Dubious move',
};

export interface StudyState extends ExplorerState {
  readonly study: Study;
  /** False while it is an empty board that was never changed, or its first save is under way. */
  readonly isStored: boolean;
  /** A sentence on why the last change is not stored, or null. */
  readonly problem: string | null;
  /** A sentence on the last edit, until the next step: `Deleted 3 moves.` */
  readonly news: string;
  /** Each has a method of the same name. */
  readonly edits: readonly Offer<'promote' | 'makeMainLine' | 'remove' | 'undo' | 'redo'>[];
  /** For `toggleMark`. */
  readonly moveMarks: readonly Offer<MoveMark>[];
}

/** A comment that is being written. It belongs to its move, wherever the board goes meanwhile. */
export interface CommentDraft {
  /** What the comment was when the draft began. */
  readonly text: string;
  /** May be called at each key. It replaces only what this draft has seen, never another window's note. */
  save(text: string): Result<unknown>;
}

export interface StudyBoardOptions {
  readonly store: StudyStore;
  readonly thinker: Thinker;
  /** The milliseconds for each position. */
  readonly time?: number | undefined;
  /** The move to begin at. By default that is the start. */
  readonly at?: Path | undefined;
}

/** One edit, with where the cursor was on each side of it. */
interface Step {
  readonly before: MoveNode;
  readonly after: MoveNode;
  readonly from: Path;
  readonly to: Path;
  readonly draft?: CommentDraft | undefined;
}

/** The analysis view of a study. Its tree can be edited, and is stored at each change. */
export class StudyBoard extends Explorer {
  readonly #store: StudyStore;
  readonly #keeper: StudyKeeper;
  readonly #stopWatching: () => void;
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  #study: Study;
  #news = '';

  /** Opens what `StudyStore.load` gave, or a new study. */
  constructor(opened: StoredStudy | Study, { store, thinker, time, at = [] }: StudyBoardOptions) {
    const stored = 'text' in opened ? opened : null;
    const study = stored?.study ?? (opened as Study);
    const round = roundOfRecord(study.source);
    const start = firstOf(round.position);
    super(movedTo(round, start), { thinker, time, tree: study.tree });
    this.#store = store;
    this.#study = study;
    this.#keeper = new StudyKeeper(store, stored, {
      current: () => this.#study,
      update: (updated) => this.#update(updated),
    });
    this.#stopWatching = store.watch(
      (id) => (id ?? study.id) === study.id && this.#keeper.refresh(),
    );
    if (!stored && !isBlank(study)) this.#keeper.save();
    this.goTo(at);
  }

  override get state(): StudyState {
    return super.state as StudyState;
  }

  declare readonly subscribe: (listener: (state: StudyState) => void) => () => void;

  /** Resolves once every change so far is stored, or has failed to be. Closing stops no save. */
  get saved(): Promise<void> {
    return this.#keeper.settled;
  }

  /** Looks for another window's changes, where the storage does not announce them. */
  refresh(): void {
    this.#keeper.refresh();
  }

  rename(name: string): Result<unknown> {
    const tidy = tidyName(name);
    if (tidy === '') return refused('bad-argument', 'a study needs a name');
    if (tidy !== this.#study.name) {
      this.#study = { ...this.#study, name: tidy };
      this.#keeper.save();
    }
    return accepted(this.changed());
  }

  /** Lifts the current variation by one level. */
  promote(): boolean {
    const { tree, path } = this.cursor;
    return this.#record(promoted(tree, path), path, { news: 'Promoted the variation.' });
  }

  makeMainLine(): boolean {
    const { tree, path } = this.cursor;
    return this.#record(withMainLine(tree, path), path, { news: 'This is now the main line.' });
  }

  /** Deletes the current move and all that follows it. */
  remove(): boolean {
    const { tree, path, node } = this.cursor;
    const news = `Deleted ${plural(sizeOf(node) + 1, 'move')}, from ${node.move} on.`;
    return path.length > 0 && this.#record(withoutLine(tree, path), path.slice(0, -1), { news });
  }

  /** Gives the current move a mark, or takes away the one that it has. */
  toggleMark(mark: MoveMark): boolean {
    const { tree, path } = this.cursor;
    const toggle = (node: MoveNode): MoveNode => ({
      ...node,
      mark: node.mark === mark ? null : mark,
    });
    return path.length > 0 && this.#record(changedAt(tree, path, toggle), path);
  }

  /** Begins to write on the current move, or at the start, on the position. */
  draftComment(): CommentDraft {
    const { path, node } = this.cursor;
    let own = node.comments.filter((comment) => !isCommand(comment));
    let last = commentOn(node);
    const draft: CommentDraft = {
      text: last,
      save: (typed) => {
        const text = typed
          .split(/\r\n?|\n/)
          .map(printable)
          .join('\n')
          .trim();
        if (text === last) return accepted(false);
        if (text.length > Math.max(LONGEST_COMMENT, draft.text.length)) {
          return refused(
            'too-large',
            `a comment may be ${LONGEST_COMMENT} characters long at most`,
          );
        }
        const replaced = own;
        [own, last] = [text === '' ? [] : [text], text];
        const tree = changedAt(this.cursor.tree, path, (at) => ({
          ...at,
          comments: [...at.comments.filter((comment) => !replaced.includes(comment)), ...own],
        }));
        return accepted(this.#record(tree, this.cursor.path, { draft }));
      },
    };
    return draft;
  }

  /** Takes back this window's last edit. What another window has done since then stays. */
  undo(): boolean {
    const step = this.#done.pop();
    if (!step) return false;
    this.#undone.push(step);
    return this.#apply(merged(step.after, step.before, this.cursor.tree), step.from, 'Undone.');
  }

  redo(): boolean {
    const step = this.#undone.pop();
    if (!step) return false;
    this.#done.push(step);
    return this.#apply(merged(step.before, step.after, this.cursor.tree), step.to, 'Redone.');
  }

  override goTo(path: Path): boolean {
    this.#news = '';
    return super.goTo(path);
  }

  override close(): void {
    this.#stopWatching();
    super.close();
  }

  protected override edit(tree: MoveNode, path: Path): void {
    if (!this.#record(tree, path)) this.goTo(path);
  }

  /** Holding a key down must not fill the study with the engine's moves. */
  protected override nextMove(): string | undefined {
    return this.cursor.end[this.cursor.path.length];
  }

  protected override view(): StudyState {
    const { tree, path, node } = this.cursor;
    const atMove = unless(path.length > 0, 'first go to a move');
    const inVariation = atMove ?? unless(promoted(tree, path) !== tree, 'this is the main line');
    const state = super.view();
    return {
      ...state,
      offers: state.offers.map((each) => (each.id === 'reset' ? { ...each, hidden: true } : each)),
      study: this.#study,
      isStored: this.#keeper.isStored,
      problem: this.#keeper.hasFailed
        ? `This study is not saved. ${this.#store.problem ?? 'A newer inarow has stored it.'} Export it to keep it.`
        : null,
      news: this.#news,
      edits: [
        offer('promote', 'Promote', { refusal: inVariation }),
        offer('makeMainLine', 'Make main line', { refusal: inVariation }),
        offer('remove', 'Delete from here', { refusal: atMove }),
        offer('undo', 'Undo', {
          refusal: unless(this.#done.length > 0, 'there is nothing to undo'),
        }),
        offer('redo', 'Redo', {
          refusal: unless(this.#undone.length > 0, 'there is nothing to redo'),
        }),
      ],
      moveMarks: MOVE_MARKS.map((mark) =>
        offer(mark, MARK_NAMES[mark], { refusal: atMove, pressed: node.mark === mark }),
      ),
    };
  }

  /** Makes an edit that can be undone. All the saves of one draft are one edit. */
  #record(
    after: MoveNode,
    to: Path,
    { news = '', draft }: { news?: string; draft?: CommentDraft } = {},
  ): boolean {
    const { tree, path } = this.cursor;
    if (after === tree) return false;
    const last = this.#done.at(-1);
    const begun = draft && last?.draft === draft && last.after === tree ? this.#done.pop() : null;
    this.#done.push({ before: begun?.before ?? tree, after, from: begun?.from ?? path, to, draft });
    this.#undone.length = 0;
    return this.#apply(after, to, news);
  }

  #apply(tree: MoveNode, path: Path, news: string): true {
    this.#study = { ...this.#study, tree };
    this.#news = news;
    this.#keeper.save();
    super.edit(tree, path);
    return true;
  }

  #update(study: Study): void {
    this.#study = study;
    if (study.tree === this.cursor.tree) this.changed();
    else super.edit(study.tree, this.cursor.path);
  }
}
