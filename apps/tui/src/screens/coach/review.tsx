import { writeRecord } from '@inarow/engine';
import {
  clamp,
  gameTitle,
  isHere,
  isOpen,
  offerIn,
  reviewFileNameOf,
  type Match,
  type Round,
} from '@inarow/session';
import { LABELS, Reviewer, type Mark, type Report } from '@inarow/session/coach';
import type { ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { fitSentence } from '../../draw/names.js';
import type { Theme } from '../../draw/theme.js';
import { useApp, type App } from '../../ui/app-context.js';
import { cardText, Column, type Card } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { offerKey } from '../../ui/offers.js';
import { Page, shortcut, useBody, type Binding, type Bindings } from '../../ui/page.js';
import { useOwnStore } from '../../ui/use-store.js';
import { moveLines } from '../game/move-list.js';
import { BoardAndColumn } from '../game/board-and-column.js';
import { exportTo } from '../history/export-to.js';
import { Analysis } from './analysis.js';
import { graphLines, movesAtColumn, progressBar } from './charts.js';
import { legendInCard } from './legend.js';
import { lineCard } from './line-card.js';
import { MOMENT_KEYS, momentsCard } from './moments-card.js';
import { Training } from './training.js';

interface Props {
  readonly reviewer: Reviewer;
  /** The whole game. */
  readonly game: Round;
}

/** A narrower column takes shorter titles. */
const WIDE = 24;
/** In a narrower window the key line drops its minor keys, so the header lists them. */
const ROOM_FOR_EVERY_KEY = 134;
/** In a narrower one, more of them give way to the key of the next moment. */
const ROOM_FOR_MAIN_KEYS = 78;

const summaryCard = (
  { summary, turningPoint, turningText }: Report,
  width: number,
  theme: Theme,
): Card => ({
  title: 'Summary',
  lines: [
    ...summary.flatMap(({ player, text }) =>
      cardText(`${player.marker} ${text}`, width, { ...theme.player(player.colour), bold: false }),
    ),
    ...cardText(turningPoint ? '' : turningText, width),
  ],
});

interface FindingsProps extends Props, Size {
  /** The marks on the board that have no legend under it. */
  readonly unexplained: readonly Mark[];
}

const heightOf = (card: Card | '' | null): number => (card ? card.lines.length + 2 : 0);

function Findings({ reviewer, game, unexplained, width, height }: FindingsProps): ReactNode {
  const { theme } = useTerminal();
  const { report, progress, phase, at, move, why, line, round, position, problem } = reviewer.state;
  const goTo = (moves: number): boolean => reviewer.goTo(moves);
  const moments = report && momentsCard(report, at, goTo, width, theme);
  const explanation = [...cardText(why, width), ...legendInCard(unexplained, width, theme)];
  const reason: Card | null =
    move && explanation.length > 0
      ? {
          title:
            move === report?.turningPoint && width >= WIDE
              ? 'Turning point'
              : LABELS[move.label].name,
          lines: explanation,
          border: why ? theme.tone[move.label === 'inaccuracy' ? 'poor' : 'bad'] : undefined,
        }
      : null;
  const played = line && lineCard(line, width, theme);
  const work: Card | null =
    phase === 'running' || phase === 'deepening'
      ? {
          title: report ? 'Deepening' : 'Reviewing',
          lines: [` ${progressBar(progress, width - 4, theme)}`],
        }
      : null;
  const failure: Card | '' = problem && {
    title: 'Deepening',
    lines: cardText(problem, width),
    border: theme.tone.bad,
  };
  // The graph gives way to a long reason. Its frame and its axis take three rows.
  const taken = [work, failure, moments, played, reason].map(heightOf);
  const spare = height - taken.reduce((sum, rows) => sum + rows) - 3;
  const rows = Math.min(spare, clamp(Math.floor(height / 8), 1, 8));
  // It is told from the side of the first person, if any played.
  const seat = Math.max(0, game.seats.findIndex(isHere)) + 1;
  const player = game.seats[seat - 1]!;
  const plot = { player, seat, at, width: width - 2, height: rows };
  const graph: Card | false | null = report &&
    rows > 0 && {
      title:
        width < WIDE ? `${player.marker}'s chances` : `Chances for ${player.marker} ${player.name}`,
      lines: graphLines({ report, ...plot }, theme),
      onPoint: ({ x, click }) => click && goTo(movesAtColumn(report, x - 1, plot.width)),
    };
  const summary = report && !reason && !line && summaryCard(report, width, theme);
  const signs = new Map(line ? [] : report?.moves.map(({ index, sign }) => [index + 1, sign]));

  return (
    <Column
      width={width}
      height={height}
      cards={[work, failure, moments, graph, played, reason, summary]}
      last={(inside) => ({
        title: 'Moves',
        lines: moveLines(line ? round : game, position, inside, theme, { signs }),
      })}
    />
  );
}

async function exportReview(reviewer: Reviewer, match: Match, { tell }: App): Promise<void> {
  const { text, tone } = await exportTo(
    reviewFileNameOf(match),
    writeRecord(reviewer.annotated()!),
  );
  tell(text, tone);
}

function reviewKeys({ reviewer, game }: Props, match: Match, app: App, width: number): Bindings {
  const { open, back } = app;
  const { at, line, length, offers, reviewOffers, report } = reviewer.state;
  const moments = report?.moments ?? [];
  const study = (): void =>
    app.study(reviewer.annotated()!, { at: game.position.moves.slice(0, at) });
  const minor = { minor: true };
  const minorIfNarrow = { minor: width < ROOM_FOR_MAIN_KEYS };
  const steps: Record<string, number> = { right: 1, left: -1, home: -length, end: length };
  return [
    offerKey(app, offerIn(offers, 'moment'), 'enter', () => reviewer.toMoment(), {
      hint: ['enter', 'next moment'],
      repeats: 'held',
      minor: line !== null,
    }),
    {
      keys: MOMENT_KEYS.slice(0, moments.length),
      run: (key) => reviewer.goTo(moments[MOMENT_KEYS.indexOf(key)]!.index + 1),
    },
    {
      keys: Object.keys(steps),
      hint: ['←→', 'step'],
      minor: moments.length > 0 && !line,
      run: (key) => reviewer.step(steps[key]!),
    },
    offerKey(app, offerIn(reviewOffers, 'retry'), 'r', () => reviewer.retry()),
    isOpen(offers, 'mistake') && {
      keys: ['down', 'up'],
      hint: ['↑↓', 'mistakes'],
      ...minorIfNarrow,
      run: (key) => reviewer.toMistake(key === 'up' ? -1 : 1),
    },
    // The same key opens the review, so pressing it twice goes straight to the refutation.
    offerKey(app, offerIn(offers, 'refutation'), 'r', () => reviewer.showLine('refutation'), {
      repeats: 'twice',
      ...minorIfNarrow,
    }),
    offerKey(app, offerIn(offers, 'better'), 'b', () => reviewer.showLine('better'), {
      hint: ['b', 'better'],
      ...minorIfNarrow,
    }),
    offerKey(
      app,
      offerIn(offers, 'again'),
      't',
      () => open(<Training trainer={reviewer.tryAgain()!} />),
      minorIfNarrow,
    ),
    offerKey(
      app,
      offerIn(offers, 'analysis'),
      'v',
      () => open(<Analysis explorer={reviewer.analyse()} />),
      minor,
    ),
    offerKey(app, offerIn(reviewOffers, 'deepen'), 'd', () => reviewer.deepen(), minor),
    offerKey(
      app,
      offerIn(reviewOffers, 'export'),
      'e',
      () => exportReview(reviewer, match, app),
      minor,
    ),
    offerKey(app, offerIn(reviewOffers, 'study'), '+', study, minor),
    {
      keys: ['escape', 'q'],
      hint: ['esc', line ? 'game' : 'back'],
      run: line ? () => reviewer.showLine(null) : back,
    },
  ];
}

/** Each move of a game judged, with a graph, the reasons, and the lines that show them. */
function Review({ reviewer, match, game }: Props & { readonly match: Match }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const { width } = useBody();
  const { round, at, length, move, text, marks, line, depth } = useOwnStore(reviewer);
  const bindings = reviewKeys({ reviewer, game }, match, app, width);
  const spareKeys = bindings.flatMap((binding) =>
    binding && binding.minor && binding.hint ? binding.hint.join(' ') : [],
  );
  const place = line ? line.title : `Move ${at} of ${length}`;
  return (
    <Page
      title={depth > 1 ? `Review, depth ${depth}` : 'Review'}
      status={` ${paint(fitSentence(text, game.seats, width - 2), move?.isMistake ? theme.strong : {})}`}
      corner={width < ROOM_FOR_EVERY_KEY ? spareKeys.join('  ') : ''}
      bindings={bindings}
    >
      <BoardAndColumn
        title={gameTitle(round.position.game)}
        place={place}
        // Only the game itself knows that it ended by resignation or agreement.
        round={!line && at === length ? game : round}
        notes={marks}
        // The coach calls squares by their names.
        labels="coordinates"
        // A reason in full matters more here than the size of Quarto's pieces.
        prefersSide
        hasLegend
        side={(size, unexplained) => <Findings {...{ reviewer, game, unexplained }} {...size} />}
      />
    </Page>
  );
}

/** The key that reviews a round of a match. */
export const reviewKey = ({ open, thinker, store }: App, match: Match, round: Round): Binding =>
  shortcut('r', 'review', () => {
    const reviewer = new Reviewer(round, { thinker, home: { store, matchId: match.id } });
    open(<Review reviewer={reviewer} match={match} game={round} />);
  });
