/** A place in a grid of buttons. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** Where a key moves the focus in a grid, or null if the key is not one for moving. */
export function stepFrom(from: Place, key: string, rows: number, columns: number): Place | null {
  const steps: Record<string, Partial<Place>> = {
    ArrowLeft: { column: Math.max(from.column - 1, 0) },
    ArrowRight: { column: Math.min(from.column + 1, columns - 1) },
    ArrowUp: { row: Math.max(from.row - 1, 0) },
    ArrowDown: { row: Math.min(from.row + 1, rows - 1) },
    Home: { column: 0 },
    End: { column: columns - 1 },
    PageUp: { row: 0 },
    PageDown: { row: rows - 1 },
  };
  return Object.hasOwn(steps, key) ? { ...from, ...steps[key] } : null;
}
