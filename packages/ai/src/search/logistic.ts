/** The chance for some log odds, by squaring alone: `Math.exp` may differ between machines. */
export function logistic(logOdds: number): number {
  let odds = 1 + Math.abs(logOdds) / 256;
  for (let squarings = 0; squarings < 8; squarings++) odds *= odds;
  return (logOdds < 0 ? 1 : odds) / (1 + odds);
}
