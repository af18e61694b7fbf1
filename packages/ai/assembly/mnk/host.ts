// What the search asks of the JavaScript that runs it.

/** Black's shape at a bit of a line in the low four bits, and White's above them. */
export declare function shapesAt(black: i32, white: i32, at: i32): i32;

/** The engine's verdict on a point for Black under renju. */
export declare function isFoul(square: i32): bool;

/** Whether Black would keep a legal point through one of White's forks. */
export declare function blackHasRoom(): bool;

/** Reports the nodes spent, and may suspend the search. It answers with the limit from now on. */
export declare function checkIn(nodes: f64): f64;

/** The second word of the entry that threads share for the two halves of a hash, or else 0. */
export declare function findShared(low: i32, high: i32): i32;

/** The value of the entry that `findShared` last gave. */
export declare function sharedValue(): i32;

export declare function share(low: i32, high: i32, word: i32, value: i32): void;
