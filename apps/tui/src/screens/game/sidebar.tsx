import { matchEndText, statusText, winnerOf, type MatchState } from '@inarow/session';
import type { CoachState } from '@inarow/session/coach';
import { useMemo, type ReactNode } from 'react';
import type { Notation } from '../../boards/notation.js';
import type { Size } from '../../draw/canvas.js';
import { withShortNames } from '../../draw/names.js';
import { wrap } from '../../draw/text.js';
import type { Style } from '../../draw/style.js';
import type { Theme } from '../../draw/theme.js';
import { cardText, Column, type Card } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { legendInCard } from '../coach/legend.js';
import { moveLines } from './move-list.js';
import { openingCard } from './opening-card.js';
import { scoreLines } from './score.js';
import { endingIn } from './status.js';

const NO_TREE = ['The tree appears when a computer moves.'];

function resultCard(
  { match, round }: MatchState,
  news: string,
  notation: Notation,
  width: number,
  theme: Theme,
): Card {
  const winner = winnerOf(round);
  const border = winner ? theme.player(winner.colour) : theme.strong;
  const lines = (text: string, style?: Style): string[] =>
    cardText(withShortNames(text, round.seats, width - 4), width, style);
  const verdict = lines(`${matchEndText(match) || statusText(round)}!`, border);
  return {
    title: 'Result',
    border,
    lines: [
      ...verdict,
      ...lines(endingIn(round, notation)),
      ...cardText(news, width, theme.accent),
    ],
  };
}

interface Props extends Size {
  readonly state: MatchState;
  readonly advice: CoachState;
  /** What the round that has ended did to the user's rating. */
  readonly news: string;
  readonly notation: Notation;
  readonly debug: boolean;
}

/** The score, the result or what the coach says, and the moves or the minimax tree. */
export function Sidebar(props: Props): ReactNode {
  const { state, advice, news, notation, debug, width, height } = props;
  const { theme } = useTerminal();
  const { match, round, position, tree, online } = state;
  const { hint, hintMarks, threatsText } = advice;
  const { say } = notation;
  const told = (text: string): string[] =>
    cardText(withShortNames(say(text), round.seats, width - 4), width);
  const treeLines = useMemo(
    () => (debug ? (tree ?? NO_TREE).flatMap((line) => wrap(say(line), width - 2)) : []),
    [debug, tree, say, width],
  );
  return (
    <Column
      width={width}
      height={height}
      cards={[
        { title: 'Score', lines: scoreLines({ ...state, target: match.wins }, width - 2, theme) },
        round.result !== null && resultCard(state, news, notation, width, theme),
        online?.text && {
          title: 'Online',
          border: online.isUrgent ? theme.accent : undefined,
          lines: cardText(withShortNames(online.text, round.seats, width - 4), width),
        },
        hint && {
          title: 'Hint',
          border: theme.accent,
          lines: [...told(hint.text), ...legendInCard(hintMarks, width, theme, say)],
        },
        state.acceptsMove && openingCard(position, notation, width, theme),
        threatsText && { title: 'Threats', lines: told(threatsText) },
      ]}
      last={(inside) =>
        debug
          ? { title: 'Minimax tree', lines: treeLines }
          : { title: 'Moves', lines: moveLines(round, position, inside, theme, { notation }) }
      }
    />
  );
}
