// What the coach says of a swap opening, in which nobody has lines to build or block yet.
import type { Position } from '@inarow/engine';
import { isChoice, sideOfSeat } from '@inarow/engine/internal';
import { rivalOf } from '../turns.js';
import type { Merit, Scene } from '../tutor.js';

export type SwapPurpose = { kind: 'levels' | 'chooses'; slight: true };

export type SwapFault = { kind: 'lopsided' | 'weaker-colour' | 'choice-given'; slight: true };

export const isSwapping = (position: Position): boolean => sideOfSeat(position, 1) === null;

export const swapPurposeOf = (move: string): SwapPurpose => ({
  kind: isChoice(move) ? 'chooses' : 'levels',
  slight: true,
});

export function swapFaultOf(move: string, better: string): SwapFault | undefined {
  if (!isChoice(move)) return { kind: 'lopsided', slight: true };
  if (move === 'more') return { kind: 'choice-given', slight: true };
  return better === 'more' ? undefined : { kind: 'weaker-colour', slight: true };
}

export function saySwapPurpose({ kind }: SwapPurpose, scene: Scene): Pick<Merit, 'idea' | 'text'> {
  const rival = scene.name(rivalOf(scene.position.turn!));
  if (kind === 'levels') {
    return {
      idea: `${rival} gets to choose a colour, so aim for a level position.`,
      text: 'aims for a position in which neither colour is ahead',
    };
  }
  const effects: Record<string, string> = {
    black: `takes Black, and leaves White and the next stone to ${rival}`,
    white: 'takes White, and with it the next stone',
    more: `adds two stones, and leaves the choice of colour to ${rival}`,
  };
  return {
    idea: 'Judge which colour stands better, given that White places the next stone.',
    text: effects[scene.move]!,
  };
}

export function saySwapFault({ kind }: SwapFault, { position, name }: Scene): string {
  const rival = name(rivalOf(position.turn!));
  if (kind === 'lopsided') return `puts one colour ahead, and ${rival} gets to choose it`;
  return kind === 'weaker-colour'
    ? `leaves the stronger colour to ${rival}`
    : 'gives up the choice, though one colour is ahead';
}
