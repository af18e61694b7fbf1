import { historyOf } from '@inarow/engine/internal';
import {
  clamp,
  endingText,
  gameTitle,
  movedTo,
  moveText,
  playOnFrom,
  statusText,
  type Match,
  type Round,
} from '@inarow/session';
import { Explorer } from '@inarow/session/coach';
import { useState, type ReactNode } from 'react';
import { cut } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { Column } from '../../ui/column.js';
import { useHost } from '../../ui/host.js';
import { stepsOf } from '../../ui/list.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Analysis } from '../coach/analysis.js';
import { reviewKey } from '../coach/review.js';
import { labelsKey } from '../game/game-keys.js';
import { header } from '../game/header.js';
import { moveLines } from '../game/move-list.js';
import { StudyBoard } from '../game/study-board.js';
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
  const shown = movedTo(round, position);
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
          hint: ['p', 'play on'],
          run: () => app.play(playOnFrom(round, played)),
        },
        reviewKey(app, round),
        shortcut('v', 'analyse', () =>
          app.open(<Analysis explorer={new Explorer(shown, { thinker: app.thinker })} />),
        ),
        exportKey,
        labelsKey(app, position.game),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
      ]}
    >
      <StudyBoard
        title={`${gameTitle(position.game)} · Move ${played} of ${last}`}
        round={shown}
        side={(size) => (
          <Column
            {...size}
            cards={[]}
            last={(inside) => ({
              title: 'Moves',
              lines: moveLines(round, position, inside, theme),
            })}
          />
        )}
      />
    </Page>
  );
}
