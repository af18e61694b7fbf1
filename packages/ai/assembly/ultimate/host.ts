// What the search asks of the JavaScript that runs it. The tables are there, since threads share one.

/** The entry for the two halves of a hash, or `MISSING`. */
export declare function find(low: i32, high: i32): i32;

export declare function keep(low: i32, high: i32, entry: i32): void;
