/** Renju's forbidden points, written from the rules' own words with no thought for speed. */
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function placing(board, [row, column], look) {
  board[row][column] = 1;
  const seen = look();
  board[row][column] = null;
  return seen;
}

const along = ([row, column], [down, across], steps) => [
  row + down * steps,
  column + across * steps,
];
const at = (board, [row, column]) => board[row]?.[column];

/** The unbroken black stones through a point. */
function rowThrough(board, point, step) {
  let first = point;
  while (at(board, along(first, step, -1)) === 1) first = along(first, step, -1);
  const row = [];
  for (let next = first; at(board, next) === 1; next = along(next, step, 1)) row.push(next);
  return row;
}

const emptyNear = (board, point, step) =>
  [-4, -3, -2, -1, 1, 2, 3, 4]
    .map((steps) => along(point, step, steps))
    .filter((near) => at(board, near) === null);

/** One entry for each way to turn four stones, the point among them, into exactly five. */
const completions = (board, point, step) =>
  emptyNear(board, point, step).flatMap((near) => {
    const row = placing(board, near, () => rowThrough(board, point, step));
    const four = row.filter((stone) => String(stone) !== String(near));
    return row.length === 5 && four.length === 4 ? [four.join(' ')] : [];
  });

const isStraightFour = (board, point, step) =>
  rowThrough(board, point, step).length === 4 &&
  completions(board, point, step).filter(
    (four) => four === rowThrough(board, point, step).join(' '),
  ).length === 2;

const isThree = (board, point, step) =>
  emptyNear(board, point, step).some(
    (near) =>
      placing(
        board,
        near,
        () =>
          isStraightFour(board, point, step) &&
          rowThrough(board, point, step).some((stone) => String(stone) === String(near)),
      ) && plainVerdict(board, near) === null,
  );

/** `five`, the reason why Black may not play on an empty point, or null. `board` is mutable rows. */
export function plainVerdict(board, point) {
  return placing(board, point, () => {
    const lengths = STEPS.map((step) => rowThrough(board, point, step).length);
    if (lengths.includes(5)) return 'five';
    if (lengths.some((length) => length > 5)) return 'overline';
    const fours = new Set(STEPS.flatMap((step) => completions(board, point, step)));
    if (fours.size > 1) return 'double four';
    return STEPS.filter((step) => isThree(board, point, step)).length > 1 ? 'double three' : null;
  });
}
