import type { MnkDetails } from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import type { Merit, Point, Scene, Tutor } from '../tutor.js';
import { spelt, whereIs } from '../words.js';
import { gomokuHarmOf, gomokuMeritsOf, isGomoku, quietHarmOf, sayBreaking } from './gomoku.js';
import { faultOf, purposeOf } from './mnk-facts.js';
import { harmFrom, meritFrom } from './mnk-words.js';

function meritsOf(scene: Scene<MnkDetails>, other?: string): Merit[] {
  const purpose = purposeOf(scene.position, scene.move);
  const merits = purpose ? [meritFrom(purpose, scene)] : [];
  return isGomoku(scene) ? [...gomokuMeritsOf(scene, purpose, other), ...merits] : merits;
}

function harmOf(played: Scene<MnkDetails>, better: Scene<MnkDetails>): Point | undefined {
  const fault = faultOf(played, better);
  const harm = fault && harmFrom(fault, played, better.move);
  if (!isGomoku(played) || (harm?.decides && harm.kind !== 'fork-forced')) return harm;
  const own = gomokuHarmOf(played, better);
  if (own) return own;
  const contrast = fault?.kind === 'attack' && sayBreaking(played, better, fault.line.length);
  if (harm && contrast) return { ...harm, contrast };
  return harm && !harm.slight ? harm : (quietHarmOf(played, better) ?? harm);
}

export const mnkTutor: Tutor<MnkDetails> = {
  meritsOf,
  harmOf,
  sayWin: ({ winningLines, game }) =>
    listOf(
      winningLines.map((line) => `${spelt(line.length)} ${whereIs(line, game)}`),
      'and',
    ),
  puzzleKit: () => import('./mnk-puzzles/kit.js'),
};
