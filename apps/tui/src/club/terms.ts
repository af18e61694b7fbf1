import type { Terms } from '@inarow/session/club';

export const isSameTerms = (one: Terms, other: Terms): boolean =>
  one.game === other.game && one.clock === other.clock && one.rated === other.rated;
