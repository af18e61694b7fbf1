/** What Node, the code and the weights take before any table is made. */
const BASE_BYTES = 85e6;

let spare = Infinity;

/** Keeps the tables of k in a row small enough for the whole process to fit in so many bytes. */
export function limitMemory(bytes: number): void {
  spare = Math.max(0, bytes - BASE_BYTES);
}

/** The bytes that the tables of one search may take together. */
export const spareBytes = (): number => spare;
