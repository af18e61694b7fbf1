import { historyOf } from '@inarow/engine/internal';
import {
  endingText,
  gameTitle,
  moveText,
  playOnFrom,
  statusText,
  type Match,
  type Round,
} from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { viewOf } from '../../boards/views.js';
import { clamp, cut } from '../../draw/text.js';
import { labelsSetting } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { BoardPanel } from '../../ui/board-panel.js';
import { useHost } from '../../ui/host.js';
import { Lines } from '../../ui/lines.js';
import { stepsOf } from '../../ui/list.js';
import { Page, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { labelsKey } from '../game/game-keys.js';
import { header } from '../game/header.js';
import { boardRoom, sideWidth } from '../game/layout.js';
import { moveLines } from '../game/move-list.js';
import { useExport } from './use-export.js';

const STEPS: Readonly<Record<string, number>> = { right: 1, left: -1, ...stepsOf(11) };

interface Props {
  readonly match: Match;
  readonly round: Round;
}

/** A past game, to step through and to play on from. */
export function Replay({ match, round }: Props): ReactNode {
  const app = useApp();
  const { theme } = useHost();
  const body = useBody();
  const positions = historyOf(round.position);
  const last = positions.length - 1;
  const [played, setPlayed] = useState(last);
  const { notice, exportKey } = useExport(match);

  const position = positions[played]!;
  const labels = app.preferences[labelsSetting(position.game)];
  const scene = {
    position,
    sides: round.seats,
    cursor: null,
    labels,
    theme,
  };
  const side = sideWidth(scene, body, false);
  const ended = played === last && round.result !== null;
  const news = [moveText(round, position) || 'The start', ...(ended ? [statusText(round)] : [])];
  const text = `${news.join('. ')}. ${ended ? endingText(round) : ''}`;

  return (
    <Page
      header={header(match, round, body.width, theme)}
      status={` ${cut(text, body.width - 2)}`}
      notice={notice}
      bindings={[
        {
          keys: Object.keys(STEPS),
          hint: ['←→', 'step'],
          run: (key) => setPlayed(clamp(played + STEPS[key]!, 0, last)),
        },
        { keys: [], hint: ['home/end', 'jump'], minor: true },
        !position.outcome && {
          keys: ['p'],
          hint: ['p', 'play on from here'],
          run: () => app.play(playOnFrom(round, played)),
        },
        exportKey,
        labelsKey(app, position.game),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
      ]}
    >
      <BoardPanel
        title={`${gameTitle(position.game)} · Move ${played} of ${last}`}
        width={body.width - side}
        height={body.height}
        drawing={viewOf(position.game).draw(scene, boardRoom(body, side))}
        focus={position.lastMove}
      />
      {side > 0 && (
        <Panel title="Moves" width={side} height={body.height}>
          <Lines>
            {moveLines(round, position, { width: side - 2, height: body.height - 2 }, theme)}
          </Lines>
        </Panel>
      )}
    </Page>
  );
}
