import { endingText, matchEndText, statusText, winnerOf, type SessionState } from '@inarow/session';
import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { wrap } from '../../draw/text.js';
import { useHost } from '../../ui/host.js';
import { Lines } from '../../ui/lines.js';
import { Panel } from '../../ui/panel.js';
import { Scroller } from '../../ui/scroller.js';
import { moveLines } from './move-list.js';
import { scoreLines } from './score.js';

const TREE_KEYS = ['pageup', 'pagedown', 'home', 'end', 'wheelup', 'wheeldown'];
const SMALLEST_PANEL = 3;

function Tree({ tree, ...size }: Size & { readonly tree: SessionState['tree'] }): ReactNode {
  const { width } = size;
  const lines = useMemo(
    () =>
      (tree ?? ['The tree appears when a computer moves.']).flatMap((line) =>
        wrap(line, width - 2),
      ),
    [tree, width],
  );
  return <Scroller title="Minimax tree" lines={lines} keys={TREE_KEYS} {...size} />;
}

interface Props extends Size {
  readonly state: SessionState;
  readonly debug: boolean;
}

/** The score, the result once there is one, and the moves or the minimax tree. */
export function Sidebar({ state, debug, width, height }: Props): ReactNode {
  const { theme } = useHost();
  const { match, round, position, phase } = state;
  const score = scoreLines({ ...state, target: match.wins }, width - 2, theme);
  const winner = winnerOf(round);
  const style = winner ? theme.player(winner.colour) : theme.strong;
  const result = [
    ...wrap(`${matchEndText(match) || statusText(round)}!`, width - 4).map((line) =>
      paint(line, style),
    ),
    ...wrap(endingText(round), width - 4).filter(Boolean),
  ];
  const belowScore = height - score.length - 2;
  const resultHeight =
    phase !== 'playing' && result.length + 2 <= belowScore ? result.length + 2 : 0;
  const rest = { width, height: belowScore - resultHeight };
  const inside = { width: width - 2, height: rest.height - 2 };

  return (
    <Box flexDirection="column">
      <Panel title="Score" width={width} height={score.length + 2}>
        <Lines>{score}</Lines>
      </Panel>
      {resultHeight > 0 && (
        <Panel title="Result" border={style} width={width} height={resultHeight}>
          <Lines>{result.map((line) => ` ${line}`)}</Lines>
        </Panel>
      )}
      {rest.height >= SMALLEST_PANEL &&
        (debug ? (
          <Tree key={state.tree?.[0]} tree={state.tree} {...rest} />
        ) : (
          <Panel title="Moves" {...rest}>
            <Lines>{moveLines(round, position, inside, theme)}</Lines>
          </Panel>
        ))}
    </Box>
  );
}
