import { LESSONS, type Lesson } from '@inarow/session';

/** A page of the app. The game page's address is the link to its position, which the session writes. */
export type Route =
  | { readonly page: 'home' | 'game' | 'history' | 'about' }
  | { readonly page: 'help'; readonly topic: string | null }
  | { readonly page: 'learn'; readonly lesson: Lesson }
  | { readonly page: 'replay'; readonly id: string };

export const HOME: Route = { page: 'home' };

/** The page that a `#/...` address names, or null if it names none. */
export function readRoute(hash: string): Route | null {
  const [page = '', part, ...rest] = hash.replace(/^#\/?/, '').replace(/\/$/, '').split('/');
  if (rest.length > 0) return null;
  if (page === 'help') return { page, topic: part ?? null };
  if (part === undefined) {
    if (page === '') return HOME;
    return page === 'history' || page === 'about' ? { page } : null;
  }
  const lesson = LESSONS.find(({ id }) => id === part);
  if (page === 'learn' && lesson) return { page, lesson };
  return page === 'replay' ? { page, id: part } : null;
}
