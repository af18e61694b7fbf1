import { whyBadName } from '@inarow/session';

/** What is wrong with a typed name. A blank one is allowed, and stands for the last one or Guest. */
export const nameProblem = (name: string): string | null =>
  name.trim() === '' ? null : whyBadName(name.trim());
