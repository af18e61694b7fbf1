import { endingText, matchEndText, statusText, winnerOf, type SessionState } from '@inarow/session';
import type { CoachState } from '@inarow/session/coach';
import { useMemo, type ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { cardText, Column, type Card } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { moveLines } from './move-list.js';
import { scoreLines } from './score.js';

const NO_TREE = ['The tree appears when a computer moves.'];

function resultCard({ match, round }: SessionState, width: number, theme: Theme): Card {
  const winner = winnerOf(round);
  const border = winner ? theme.player(winner.colour) : theme.strong;
  const verdict = cardText(`${matchEndText(match) || statusText(round)}!`, width, border);
  return { title: 'Result', border, lines: [...verdict, ...cardText(endingText(round), width)] };
}

interface Props extends Size {
  readonly state: SessionState;
  readonly advice: CoachState;
  readonly debug: boolean;
}

/** The score, the result or what the coach says, and the moves or the minimax tree. */
export function Sidebar({ state, advice, debug, width, height }: Props): ReactNode {
  const { theme } = useTerminal();
  const { match, round, position, phase, tree } = state;
  const { hint, threatsText } = advice;
  const treeLines = useMemo(
    () => (debug ? (tree ?? NO_TREE).flatMap((line) => wrap(line, width - 2)) : []),
    [debug, tree, width],
  );
  return (
    <Column
      width={width}
      height={height}
      cards={[
        { title: 'Score', lines: scoreLines({ ...state, target: match.wins }, width - 2, theme) },
        phase !== 'playing' && resultCard(state, width, theme),
        hint && { title: 'Hint', border: theme.accent, lines: cardText(hint.text, width) },
        threatsText && { title: 'Threats', lines: cardText(threatsText, width) },
      ]}
      last={(inside) =>
        debug
          ? { title: 'Minimax tree', lines: treeLines }
          : { title: 'Moves', lines: moveLines(round, position, inside, theme) }
      }
    />
  );
}
