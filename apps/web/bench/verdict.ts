export const verdict = (value: number, budget: number): string =>
  `${value <= budget ? 'within' : 'OVER'} ${budget}`;
