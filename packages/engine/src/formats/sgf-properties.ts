/** What the SGF reader and writer agree on. */
import type { MoveMark } from '../tree/tree.js';

/** SGF's properties for a game's particulars, and the tags that hold them in a record. */
export const TAGS_OF_PROPERTIES = {
  EV: 'Event',
  PC: 'Site',
  DT: 'Date',
  GN: 'Title',
} as const;

/** The letter after `B+` or `W+`, for each way to lose before the board has a result. */
export const LOSSES = { R: 'resignation', T: 'time', F: 'forfeit' } as const;

/** A tesuji or a bad move, plain or emphasised; an interesting one; a doubtful one. */
export const MARK_PROPERTIES: Readonly<Record<MoveMark, string>> = {
  '!': 'TE[1]',
  '!!': 'TE[2]',
  '?': 'BM[1]',
  '??': 'BM[2]',
  '!?': 'IT[]',
  '?!': 'DO[]',
};

// SGF lets a program add properties of its own, which others skip.

/** A move of a swap opening that places no stone: `XC[black]`. */
export const CHOICE = 'XC';
/** The lengths of the comments that `C` joins, if they are not just its trimmed text: `XL[12][7]`. */
export const COMMENT_LENGTHS = 'XL';
/** The tags that SGF has no property for: `XT[Seed:7][Bot2:hard]`. */
export const OTHER_TAGS = 'XT';
