import { historyOf } from '@inarow/engine/internal';
import {
  clamp,
  commentsAfter,
  gameTitle,
  movedTo,
  moveText,
  playOnFrom,
  playOnOffer,
  recordOfRound,
  statusText,
  timesLeft,
  type Match,
  type Round,
} from '@inarow/session';
import { Explorer, noteAnalysis } from '@inarow/session/coach';
import { useState, type ReactNode } from 'react';
import { allowsNumbers } from '../../boards/notation.js';
import { fitSentence } from '../../draw/names.js';
import { useApp } from '../../ui/app-context.js';
import { cardText, Column } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { stepsOf } from '../../ui/list.js';
import { offerKey } from '../../ui/offers.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Analysis } from '../coach/analysis.js';
import { reviewKey } from '../coach/review.js';
import { labelsKey } from '../game/game-keys.js';
import { header } from '../game/header.js';
import { moveLines } from '../game/move-list.js';
import { endingIn } from '../game/status.js';
import { BoardAndColumn, useBoardLayout } from '../game/board-and-column.js';
import { useExport } from './use-export.js';

const STEPS: Readonly<Record<string, number>> = { right: 1, left: -1, ...stepsOf(11) };

interface Props {
  readonly match: Match;
  readonly round: Round;
}

/** A past game, to step through and to play on from. */
export function Replay({ match, round }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const positions = historyOf(round.position);
  const last = positions.length - 1;
  const [played, setPlayed] = useState(last);
  const { notice, exportKey } = useExport({ match, round });

  const position = positions[played]!;
  const shown = movedTo(round, position);
  const ended = played === last && round.result !== null;
  const pictured = ended ? round : shown;
  const { notation } = useBoardLayout(pictured);
  const comments = commentsAfter(round.comments, played).flatMap((each) => each.split('\n'));
  const text = ended
    ? `${statusText(round)}. ${endingIn(round, notation)}`
    : `${notation.say(moveText(round, position)) || 'The start'}.`;

  function analyse(): void {
    void noteAnalysis(round, { store: app.store, matchId: match.id });
    const { tree } = recordOfRound(round);
    const explorer = new Explorer(round, { thinker: app.thinker, at: position, tree });
    app.open(<Analysis explorer={explorer} focus="moves" />);
  }

  return (
    <Page
      header={header(match, round, body.width, theme, { times: timesLeft(pictured, 0) })}
      status={` ${fitSentence(text, round.seats, body.width - 2)}`}
      notice={notice}
      bindings={[
        {
          keys: Object.keys(STEPS),
          hint: ['←→', 'step'],
          run: (key) => setPlayed(clamp(played + STEPS[key]!, 0, last)),
        },
        { keys: [], hint: ['home/end', 'jump'], minor: true },
        offerKey(app, playOnOffer(position, null), 'p', () =>
          app.play(playOnFrom(round, played, app.store.environment)),
        ),
        reviewKey(app, match, round),
        shortcut('v', 'analysis', analyse),
        exportKey,
        allowsNumbers(round) && labelsKey(app, position.game),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
      ]}
    >
      <BoardAndColumn
        title={gameTitle(position.game)}
        place={`Move ${played} of ${last}`}
        round={pictured}
        side={(size) => (
          <Column
            {...size}
            cards={[
              comments.length > 0 && {
                title: 'Comment',
                lines: comments.flatMap((line) => cardText(line, size.width)),
              },
            ]}
            last={(inside) => ({
              title: 'Moves',
              lines: moveLines(round, position, inside, theme, { notation }),
            })}
          />
        )}
      />
    </Page>
  );
}
