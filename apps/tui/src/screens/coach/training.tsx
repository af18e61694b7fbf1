import { capitalised, offerIn, type Round } from '@inarow/session';
import type { Trainer, TrainerPhase, TrainerState } from '@inarow/session/coach';
import { useEffect, type ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { fitSentence } from '../../draw/names.js';
import { widthOf, wrap } from '../../draw/text.js';
import { reasonIn } from '../../play/words.js';
import { useApp, type App } from '../../ui/app-context.js';
import { cardText, Column } from '../../ui/column.js';
import { useTerminal } from '../../ui/terminal.js';
import { Lines } from '../../ui/lines.js';
import { offerKey } from '../../ui/offers.js';
import { Page, shortcut, useBody, type Bindings } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { useMoveEntry } from '../../ui/use-move-entry.js';
import { useOwnStore } from '../../ui/use-store.js';
import { useTimeToday } from '../../ui/use-today.js';
import { moveLines } from '../game/move-list.js';
import { useSpinner } from '../game/status.js';
import { BoardAndColumn } from '../game/board-and-column.js';
import { progressBar } from './charts.js';
import { legendInCard } from './legend.js';
import { lineCard } from './line-card.js';

interface Props {
  readonly trainer: Trainer;
}

const HEADINGS: Partial<Record<TrainerPhase, string>> = {
  wrong: 'Not that',
  solved: 'Well done',
};

function trainerKeys(trainer: Trainer, state: TrainerState, app: App): Bindings {
  const { line, offers, isFinished, acceptsMove } = state;
  /** The usual thing to do next is on Enter. */
  const key = (id: 'hint' | 'reveal' | 'retry' | 'next', name: string): Bindings[number] => {
    const offer = offerIn(offers, id);
    const repeats = id === 'hint' ? 'held' : 'once';
    return offerKey(app, offer, offer.primary ? 'enter' : name, () => trainer[id](), { repeats });
  };
  return [
    line && {
      keys: ['right', 'left'],
      hint: ['←→', 'step'],
      run: (key) => trainer.step(key === 'left' ? -1 : 1),
    },
    isFinished && shortcut('enter', 'done', app.back),
    key('retry', 'u'),
    key('hint', 'x'),
    key('reveal', 'z'),
    key('next', '>'),
    { keys: acceptsMove ? ['escape'] : ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
  ];
}

function Feedback({
  state,
  round,
  ...size
}: Size & { state: TrainerState; round: Round }): ReactNode {
  const { theme } = useTerminal();
  const { phase, text, line, details, marks } = state;
  const border = { wrong: theme.tone.bad, solved: theme.tone.best }[phase as string];
  return (
    <Column
      {...size}
      cards={[
        text && {
          title: HEADINGS[phase] ?? 'Coach',
          lines: [...cardText(text, size.width), ...legendInCard(marks, size.width, theme)],
          border,
        },
        line && line.moves.length > 1 && lineCard(line, size.width, theme),
        details.length > 0 && {
          title: 'Puzzle',
          lines: details.flatMap((detail) => cardText(detail, size.width)),
        },
      ]}
      last={(inside) => ({
        title: 'Moves',
        lines: moveLines(round, round.position, inside, theme),
      })}
    />
  );
}

function Exercise({ trainer, round }: Props & { readonly round: Round }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const { width } = useBody();
  const { state } = trainer;
  const { phase, title, subject, prompt, standing, hinted, acceptsMove } = state;
  const spinner = useSpinner(phase === 'checking', theme);
  const entry = useMoveEntry({
    position: round.position,
    acceptsMove,
    hinted,
    take: (text) => reasonIn(trainer.play(text)),
  });
  const isTyping = acceptsMove && entry.isTyping;
  const tail = phase === 'checking' ? ` ${spinner}` : acceptsMove ? entry.prompt : '';

  return (
    <Page
      title={title}
      corner={standing}
      status={` ${paint(fitSentence(prompt, round.seats, width - 2 - widthOf(tail)), theme.strong)}${tail}`}
      notice={entry.refusal ? { text: entry.refusal, tone: 'error' } : null}
      ignoresTrailing
      bindings={[
        ...(acceptsMove ? entry.keys : []),
        ...(isTyping ? [] : trainerKeys(trainer, state, app)),
      ]}
      onOther={(event) => acceptsMove && entry.type(event)}
    >
      <BoardAndColumn
        title={capitalised(subject)}
        round={round}
        notes={state.marks}
        labels="coordinates"
        entry={acceptsMove ? entry : undefined}
        side={(size) => <Feedback state={state} round={round} {...size} />}
      />
    </Page>
  );
}

/** While an exercise is being made, and after the last. */
function Interval({ trainer }: Props): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const { state } = trainer;
  const { phase, title, text, standing, progress } = state;
  const spinner = useSpinner(phase === 'loading', theme);
  const width = Math.min(50, body.width - 4);
  return (
    <Page title={title} corner={standing} bindings={trainerKeys(trainer, state, app)}>
      <Panel {...body} centred>
        <Lines>{wrap(phase === 'loading' ? `${spinner} ${text}` : text, width)}</Lines>
        {progress !== null && <Lines>{['', progressBar(progress, width, theme)]}</Lines>}
      </Panel>
    </Page>
  );
}

/** Positions to solve: puzzles, the drill, and the mistakes of a review. */
export function Training({ trainer }: Props): ReactNode {
  const { round } = useOwnStore(trainer);
  const now = useTimeToday();
  useEffect(() => trainer.refresh(), [trainer, now]);
  return round ? <Exercise trainer={trainer} round={round} /> : <Interval trainer={trainer} />;
}
