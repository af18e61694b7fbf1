/** More threads than this add little to a search, and each takes memory of its own. */
const MOST_THREADS = 4;

/** How many threads an app searches on: half of the cores, so that the machine stays usable. */
export const threadShare = (cores: number): number =>
  Math.max(1, Math.min(Math.floor(cores / 2), MOST_THREADS));
