/**
 * What inarow's own packages share. It is not part of the public API, and any release may change it.
 *
 * @packageDocumentation
 */
export { addedGames, addGame } from './added-games.js';
export { checkGameForApps } from './check-game.js';
export { accepted, attempt, isWithin, refused, requireInteger, unwrap } from './errors.js';
export { formatOf } from './formats/detect.js';
export { readMoveList } from './formats/read-move-list.js';
export { readOpeningList } from './formats/read-records.js';
export { lostInLink, lostInPsq } from './formats/losses.js';
export { FEWEST_FOR_A_FOUL, foulAt, stonesInReach } from './games/mnk/forbidden.js';
export { starPoints, usesStones } from './games/mnk/goban.js';
export {
  BLACK,
  lineWins,
  markOn,
  marksLacking,
  OFF_BOARD,
  otherSide,
  runsOn,
  WHITE,
  type LineRule,
  type Run,
  type Side,
} from './games/mnk/line-rule.js';
export { isSwap, zoneSide, type Opening } from './games/mnk/opening.js';
export { whyForbidden } from './games/mnk/restricted-rules.js';
export {
  hasColours,
  isChoice,
  lineRuleOf,
  nextSideOf,
  openingOf,
  openingStepOf,
  seatOfSide,
  sideOfSeat,
  stonesOf,
  withoutOpening,
} from './games/mnk/sides.js';
export { ATTRIBUTES, attributesOf, PIECE_NAMES } from './games/quarto/pieces.js';
export { BLOCKS as QUARTO_BLOCKS, LINES as QUARTO_LINES } from './games/quarto/state.js';
export { BOARD_NAMES } from './games/ultimate/notation.js';
export { drawSvg } from './picture/draw-svg.js';
export { moveNumbers, startsRound } from './move-numbers.js';
export { firstOf, historyOf } from './position.js';
export { deriveSeed, drawSeed, pick, randomBelow, shuffled } from './random.js';
export { clockText, isCommand } from './records/comment-text.js';
export { readLinkFields } from './records/link.js';
export { moveWords } from './records/move-words.js';
export { readOwnRecords } from './records/parser.js';
export { forfeitBy, resultOnBoard, tagValue } from './records/record.js';
export { treeOf, withTree } from './records/record-tree.js';
export { playOut, randomMove } from './rules.js';
export type { Diagram } from './set-up/arranger.js';
export { diagramIn, diagramOf, readSketch, setUp, sketch } from './set-up/set-up.js';
export { readOptions, splitSpec, writeSpec } from './spec.js';
export { squareName, straightLines } from './squares.js';
export { MARKS } from './text-board.js';
export { listOf, printable, printableLines, quote, reasonOf, suggest } from './text.js';
export { changedAt, promoted, withLine, withMainLine, withoutLine } from './tree/edits.js';
export {
  childOf,
  leaf,
  mainLineOf,
  MOVE_MARKS,
  nodeAt,
  nodesAlong,
  nodesOf,
  sizeOf,
  type Path,
} from './tree/tree.js';
