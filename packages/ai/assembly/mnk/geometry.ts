export const MOST_SQUARES = 400;
export const NO_SQUARE = -1;

export let width = 0;
export let height = 0;
export let area = 0;

export function setSize(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  area = columns * rows;
}

/** The directions are across, down, and the two diagonals that fall to the right and to the left. */
export function columnStep(direction: i32): i32 {
  return direction === 1 ? 0 : direction === 3 ? -1 : 1;
}

export function rowStep(direction: i32): i32 {
  return direction === 0 ? 0 : 1;
}
