/** Gomocup's `INFO rule` is a sum: 1 exactly five, 2 a continuous game, 4 renju and 8 caro. */
import { quote, type LineRule } from '@inarow/engine/internal';

/** The number that a manager sends for each rule. Our caro is exactly five, and so 8 + 1. */
export const RULE_CODES: Readonly<Record<LineRule, number>> = {
  freestyle: 0,
  standard: 1,
  renju: 4,
  caro: 9,
};

/** A rule that a manager can ask for. */
export interface GomocupRule {
  readonly rule: LineRule;
  /** Set under 8, the caro in which six or more in a row win, blocked or not. */
  readonly overlineWins?: boolean;
}

const RULES = new Map<number, GomocupRule>([
  ...Object.entries(RULE_CODES).map(([rule, code]) => [code, { rule: rule as LineRule }] as const),
  // Renju already holds Black to exactly five, so adding 1 says nothing new.
  [5, { rule: 'renju' }],
  [8, { rule: 'caro', overlineWins: true }],
]);

/** Reads the value of `INFO rule`. Throws for a rule that is not played. */
export function readRule(code: string): GomocupRule {
  const rule = /^\d+$/.test(code) ? RULES.get(Number(code)) : undefined;
  if (rule) return rule;
  const played = '0 (freestyle), 1 (exactly five), 4 (renju), and 8 or 9 (caro)';
  throw new Error(`rule ${quote(code)} is not played, only ${played}`);
}
