/** The squares on which the engine lets a seat win, once it has also marked `extra`. */
export function winsByEngine(position, seat, extra) {
  const { rules } = position.game;
  const state = position.copyState();
  if (extra !== undefined) state.cells[extra] = seat + 1;
  // The engine tells whose turn it is from the number of marks.
  state.marks = seat;
  return rules.legalMoves(state).filter((square) => {
    const next = rules.copy(state);
    rules.apply(next, square);
    return rules.outcome(next) === seat + 1;
  });
}
