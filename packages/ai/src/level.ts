/** The levels that menus offer, weakest first. */
export const LEVELS = Object.freeze(['easy', 'medium', 'hard', 'max'] as const);

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];
