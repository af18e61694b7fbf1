/**
 * The part of the coach that answers synchronously, so that a screen can call it without a worker.
 * It loads no search, and is not public API.
 *
 * @packageDocumentation
 */
export { hintFrom } from './hint-words.js';
export { sayTurn } from './words.js';
export { firstTurn, playLine } from './turns.js';
export type { Threat } from './tutor.js';
export { hasMarks } from './families.js';
export { threatsOf } from './threats.js';
export { usualNodes } from './review/effort.js';
export { chancesIn, isAlreadyLost, isMistake } from './review/graph.js';
export { MOTIFS, mostTurnsOf, motifsOf, requireMotif, type Motif } from './motifs.js';
