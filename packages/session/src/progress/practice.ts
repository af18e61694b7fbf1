/** What reviews have taught about the user, and the mistakes that wait to be practised, as stored. */
import { MOTIFS, type Motif } from '@inarow/ai/internal/coach';
import { InarowError, tryNewGame } from '@inarow/engine';
import * as v from 'valibot';
import { readText } from '../saving/guarded-storage.js';
import type { MatchStore } from '../saving/match-store.js';
import { parseJson } from '../saving/settings.js';

const KEY = 'practice/cards.json';
const FORMAT_VERSION = 1;
const MOST_LESSONS = 1000;
const MOST_CARDS = 500;

const finite = v.pipe(v.number(), v.finite());
const moves = v.array(v.string());
const motif = v.picklist(Object.keys(MOTIFS) as Motif[]);

const VERDICT = v.object({
  value: v.nullable(v.picklist(['win', 'draw', 'loss'])),
  winIn: v.exactOptional(finite),
  lossIn: v.exactOptional(finite),
});

const LESSON = v.object({
  /** Names the round, as far as it was played. */
  key: v.string(),
  game: v.string(),
  time: finite,
  /** Null where it is not known which seat was the user's. */
  accuracy: v.nullable(finite),
  missed: v.array(motif),
});

/** The memory model's state. Times are milliseconds since 1970. */
const SCHEDULE = v.object({
  due: finite,
  last: finite,
  stability: finite,
  difficulty: finite,
  reps: finite,
  lapses: finite,
  state: v.picklist([1, 2, 3]),
});

const CARD = v.object({
  id: v.string(),
  /** The lesson in which the mistake was last made, and when. */
  key: v.string(),
  time: finite,
  position: v.object({ game: v.string(), board: v.exactOptional(v.string()), moves }),
  mistake: v.object({
    move: v.string(),
    refutation: moves,
    betterLine: moves,
    before: VERDICT,
    after: VERDICT,
  }),
  /** Null until it has been practised. */
  schedule: v.nullable(SCHEDULE),
});

const STORED = v.object({
  version: v.literal(FORMAT_VERSION),
  lessons: v.array(LESSON),
  cards: v.array(CARD),
});

const NEWER = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

/** What the review of one game showed. */
export type Lesson = v.InferOutput<typeof LESSON>;
export type Schedule = v.InferOutput<typeof SCHEDULE>;
/** One mistake, with the position before it. */
export type Card = v.InferOutput<typeof CARD>;

/** Both lists have the oldest first. */
export interface Practice {
  readonly lessons: readonly Lesson[];
  readonly cards: readonly Card[];
}

const NOTHING: Practice = { lessons: [], cards: [] };

export function practiceIn(text: string): Practice | null {
  const parsed = v.safeParse(STORED, parseJson(text));
  return parsed.success ? parsed.output : null;
}

/** A mistake in a game of the user's own waits until that game is loaded again. */
export const playableCards = ({ cards }: Practice): Card[] =>
  cards.filter(({ position }) => tryNewGame(position.game).ok);

const newest = <Item extends { time: number }>(items: readonly Item[], most: number): Item[] =>
  items.toSorted((a, b) => a.time - b.time).slice(-most);

export const practiceText = ({ lessons, cards }: Practice): string =>
  JSON.stringify({
    version: FORMAT_VERSION,
    lessons: newest(lessons, MOST_LESSONS),
    cards: newest(cards, MOST_CARDS),
  });

export const readPractice = (store: MatchStore): Promise<Practice> =>
  store.storage.look(
    async (storage) => practiceIn((await readText(storage, KEY)) ?? '') ?? NOTHING,
    NOTHING,
  );

/** Changes what is stored at that moment, so that two windows never undo each other's practice. */
export const changePractice = (
  store: MatchStore,
  change: (practice: Practice) => Practice,
): Promise<void> =>
  store.storage.change(async (storage) => {
    const text = await readText(storage, KEY);
    const stored = text === null ? NOTHING : practiceIn(text);
    if (!stored) {
      const error = v.is(NEWER, parseJson(text!))
        ? new InarowError('newer-format', 'it needs a newer inarow')
        : new InarowError('bad-record', 'it is not a list of mistakes to practise');
      if (!(await store.storage.refuse(KEY, error))) return;
    }
    const changed = practiceText(change(stored ?? NOTHING));
    if (changed !== text) await storage.write(KEY, changed);
  }, undefined);

/** The practice of a backup joined to that made here. Of two copies of a card, the later one stays. */
export function combinedPractice(own: Practice, backup: Practice): Practice {
  const lessons = new Map([...backup.lessons, ...own.lessons].map((each) => [each.key, each]));
  const lastOf = ({ schedule, time }: Card): number => schedule?.last ?? time;
  const byLast = [...backup.cards, ...own.cards].sort((a, b) => lastOf(a) - lastOf(b));
  const cards = new Map(byLast.map((each) => [each.id, each]));
  return { lessons: [...lessons.values()], cards: [...cards.values()] };
}
