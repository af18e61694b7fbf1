import type { Position } from '@inarow/engine';
import { LESSON_TITLES, linkTo, type LessonId, type Match } from '@inarow/session';

/** A page of a server's club. `played` is a round at that server, counted from 1. */
export type ClubRoute = { readonly page: 'club' } & (
  | { readonly view: (typeof CLUB_VIEWS)[number] }
  | { readonly view: 'player' | 'tournament'; readonly id: string }
  | { readonly view: 'played'; readonly id: string; readonly round: number }
);

/** The list of studies, one of them, or the editor. The page itself reads the `rest` of its address. */
export interface StudyRoute {
  readonly page: 'study';
  readonly view: 'studies' | 'study' | 'editor';
  readonly rest: string;
}

/**
 * A page of the app. The game page's address is the link to its position, or to its online match.
 * `match` is the page that connects to one, and the game page then takes its place.
 */
export type Route =
  | ClubRoute
  | StudyRoute
  | { readonly page: 'home' | 'game' | 'history' | 'puzzles' | 'progress' | 'about' }
  | { readonly page: 'help'; readonly topic: string | null }
  | { readonly page: 'learn'; readonly lesson: LessonId }
  | {
      readonly page: 'puzzle';
      readonly course: string;
      readonly motif: string | undefined;
      readonly seed: number | undefined;
    }
  | { readonly page: 'match'; readonly id: string }
  | { readonly page: 'saved'; readonly id: string; readonly review: number | null };

export const HOME: Route = { page: 'home' };

const PLAIN_PAGES = ['history', 'puzzles', 'progress', 'about'] as const;
const CLUB_VIEWS = ['lobby', 'leaderboard', 'account'] as const;

/** The address of the review of a match's round, counted from 1. */
export const reviewAddress = ({ id, rounds }: Match, round = rounds.length): string =>
  `#/review/${id}/${round}`;

/** The address of the puzzles of a game, which is a spec: all of them, or those of one motif. */
export const puzzleAddress = (game: string, motif?: string): string =>
  `#/puzzles/${game}${motif ? `/${motif}` : ''}`;

/** The address of the editor, with a position's board in it. */
export const editorAddress = (position: Position): string =>
  `#/editor/${linkTo({ position }).slice(1)}`;

/** The part of the link of an online match or a tournament that names its page. */
export const matchAddress = (link: string): string => link.slice(link.lastIndexOf('#'));

/** The page that a `#/...` address names, or null if it names none. */
export function readRoute(hash: string): Route | null {
  const study = /^#\/(studies(?=\/?$)|study|editor)(?:\/(.*))?$/.exec(hash);
  if (study) return { page: 'study', view: study[1] as StudyRoute['view'], rest: study[2] ?? '' };
  const parts = hash.replace(/^#\/?/, '').replace(/\/$/, '').split('/');
  const hasMotif = parts[0] === 'puzzles' && /^[a-z-]+$/.test(parts[2] ?? '');
  const [motif] = hasMotif ? parts.splice(2, 1) : [];
  const [page = '', part, digits, ...rest] = parts;
  if (rest.length > 0 || !/^\d{1,15}$/.test(digits ?? '0')) return null;
  const number = digits === undefined ? undefined : Number(digits);
  if (part === undefined) {
    const plain = PLAIN_PAGES.find((name) => name === page);
    const view = CLUB_VIEWS.find((name) => name === page);
    if (view) return { page: 'club', view };
    if (page === 'help') return { page, topic: null };
    return page === '' ? HOME : plain ? { page: plain } : null;
  }
  if (page === 'puzzles') return { page: 'puzzle', course: part, motif, seed: number };
  if (page === 'review') return { page: 'saved', id: part, review: number ?? 1 };
  if (page === 'played') return { page: 'club', view: page, id: part, round: number ?? 1 };
  if (number !== undefined) return null;
  if (page === 'player' || page === 'tournament') return { page: 'club', view: page, id: part };
  if (page === 'help') return { page, topic: part };
  if (page === 'match') return { page, id: part };
  if (page === 'replay') return { page: 'saved', id: part, review: null };
  const isLesson = page === 'learn' && Object.hasOwn(LESSON_TITLES, part);
  return isLesson ? { page, lesson: part as LessonId } : null;
}
