import {
  gameTitle,
  isOpen,
  matchEndText,
  plural,
  takeOffer,
  winnerOf,
  type MatchHost,
} from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { fitSentence } from '../../draw/names.js';
import { widthOf } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { useTerminal } from '../../ui/terminal.js';
import { Lines } from '../../ui/lines.js';
import { runAndReport } from '../../ui/offers.js';
import { Page, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { scoreLines } from './score.js';

const CUP = [
  '  ▄▄▄▄▄▄▄▄▄▄▄  ',
  '█▀███████████▀█',
  '▀▄███████████▄▀',
  '   ▀███████▀   ',
  '      ███      ',
  '   ▄▄█████▄▄   ',
];

/** The end of a match: who took it, the final score, and how each round went. */
export function MatchEnd({ host }: { readonly host: MatchHost }): ReactNode {
  const app = useApp();
  const { back, home, quit } = app;
  const { theme } = useTerminal();
  const body = useBody();
  const [state] = useState(host.state);
  const { match, score, players, position } = state;
  const { champion } = score;
  const style = champion ? theme.player(champion.colour) : theme.strong;
  const room = body.width - 4;

  const table = scoreLines({ players, score, target: match.wins, toMove: null }, 34, theme);
  const rounds = match.rounds
    .map(winnerOf)
    .map((winner) =>
      winner ? paint(winner.marker, theme.player(winner.colour)) : paint('=', theme.muted),
    );
  const story = `${paint('Rounds', theme.muted)}  ${rounds.join(' ')}`;
  const verdict = ` ${fitSentence(matchEndText(match), players, room - 2)} `;
  const lines = [
    paint(verdict, champion ? theme.lit(champion.colour) : { inverse: true, bold: true }),
    '',
    ...table,
    '',
    widthOf(story) <= room ? story : plural(rounds.length, 'round'),
  ];
  const hasCup = champion && lines.length + CUP.length + 1 <= body.height - 2;
  const again = (): void => {
    void runAndReport(app, () => takeOffer(host, 'next', state));
    back();
  };

  return (
    <Page
      title="Match over"
      bindings={[
        isOpen(state.offers, 'next') && { keys: ['enter'], hint: ['enter', 'rematch'], run: again },
        { keys: ['escape'], hint: ['esc', 'board'], run: back },
        { keys: ['h'], hint: ['h', 'home'], run: home },
        { keys: ['q'], hint: ['q', 'quit'], run: quit },
      ]}
    >
      <Panel title={gameTitle(position.game)} border={style} {...body} centred>
        {hasCup && <Lines>{[...CUP.map((line) => paint(line, style)), '']}</Lines>}
        {lines.slice(0, body.height - 2).map((line, at) => (
          <Lines key={at}>{line}</Lines>
        ))}
      </Panel>
    </Page>
  );
}
