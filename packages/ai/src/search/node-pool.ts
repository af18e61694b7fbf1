const FIRST_CAPACITY = 2 ** 12;
/** Few and early growths: copying a large pool would overrun a deadline. */
const GROWTH = 8;
/** 64 MB, at 32 bytes a node. */
const MOST_NODES = 2 ** 21;

/** The nodes of a search tree, a column for each field, out of the garbage collector's sight. */
export class NodePool {
  size = 0;
  /** The move that leads to the node. */
  move = new Float64Array(FIRST_CAPACITY);
  /** The sum of the rewards of the seat that made that move. */
  reward = new Float64Array(FIRST_CAPACITY);
  visits = new Uint32Array(FIRST_CAPACITY);
  /** A node's children lie side by side. */
  firstChild = new Uint32Array(FIRST_CAPACITY);
  children = new Uint32Array(FIRST_CAPACITY);
  /** The outcome under best play, or `PLAYING` while that is not proven. */
  proof = new Int16Array(FIRST_CAPACITY);
  /** The moves from the node to that outcome. */
  distance = new Uint16Array(FIRST_CAPACITY);
  readonly #limit: number;

  constructor(limit = MOST_NODES) {
    this.#limit = limit;
  }

  /** The first of `count` new nodes, or `undefined` if the pool is full. */
  take(count: number): number | undefined {
    if (this.size + count > this.#limit) return undefined;
    while (this.size + count > this.move.length) this.#grow();
    this.size += count;
    return this.size - count;
  }

  #grow(): void {
    const capacity = this.move.length * GROWTH;
    const grown = <Column extends { set(old: Column): void }>(
      old: Column,
      Kind: new (length: number) => Column,
    ): Column => {
      const column = new Kind(capacity);
      column.set(old);
      return column;
    };
    this.move = grown(this.move, Float64Array);
    this.reward = grown(this.reward, Float64Array);
    this.visits = grown(this.visits, Uint32Array);
    this.firstChild = grown(this.firstChild, Uint32Array);
    this.children = grown(this.children, Uint32Array);
    this.proof = grown(this.proof, Int16Array);
    this.distance = grown(this.distance, Uint16Array);
  }
}
