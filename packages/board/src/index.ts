/**
 * Importing this defines `<inarow-board>`, which shows a position, steps through a game, or plays.
 *
 * @packageDocumentation
 */
import { defineBoard } from './element.js';
import type { InarowBoardElement } from './types.js';

export type { InarowBoardElement, InarowBoardEventMap, MoveDetail, StepDetail } from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'inarow-board': InarowBoardElement;
  }
}

// A server that renders the page has no elements, and a page may load this script from two addresses.
if (typeof customElements !== 'undefined' && !customElements.get('inarow-board')) defineBoard();
