import type { Position } from '@inarow/engine';
import { diagramOf } from '@inarow/engine/internal';
import { linkTo, whyNoDiagram, whyNoPicture } from '@inarow/session';
import { exportPicture } from '@inarow/session/files';
import { DEFAULT_PORT } from '../../commands/web.js';
import type { App } from '../../ui/app-context.js';
import { exportTo } from '../history/export-to.js';
import { InviteFrom } from '../online/invite.js';
import { PlayFrom } from '../setup/play-from.js';
import { action, type Action } from './actions.js';

interface Subject {
  readonly position: Position;
  /** Why no game can be in the position. */
  readonly problem?: string | null;
  readonly picture: Parameters<typeof exportPicture>[1];
}

/** Writes a file to the current folder, and says where it went. */
export function saveFile(app: App, { name, text }: { name: string; text: string }): void {
  app.waitFor(exportTo(name, text).then((notice) => app.tell(notice.text, notice.tone)));
}

const LINK_USE = 'Any inarow command takes it. A browser opens it only while inarow web runs.';

function copy(app: App, text: string, advice = ''): void {
  app.online.copy(text);
  app.tell(`Copied, if your terminal allows it${advice ? `. ${advice}` : ':'} ${text}`, 'accent');
}

export const unlessRefused = (refusal: string | null, open: Action): Action => ({
  ...open,
  offer: { ...open.offer, refusal },
});

/** What can be done with a position, in the editor and on an analysis board. */
export function positionActions(app: App, subject: Subject): Action[] {
  const { position, problem = null, picture } = subject;
  const noPlay = problem ?? (position.outcome && 'the game is over in this position');
  const games = [
    action('Play a bot', 'Starts a game against the computer from this position.', () =>
      app.open(<PlayFrom position={position} />),
    ),
    action('Invite a friend', 'Starts an online game from this position.', () =>
      app.open(<InviteFrom position={position} />),
    ),
  ];
  const copies = [
    action('Copy a link', LINK_USE, () =>
      copy(app, `http://127.0.0.1:${DEFAULT_PORT}/${linkTo({ position })}`, LINK_USE),
    ),
    action('Copy the diagram', 'As --board and the editor take it.', () =>
      copy(app, diagramOf(position)),
    ),
    action(
      'Save a picture',
      'As SVG, in the current folder. It shows move numbers if they are on.',
      () => saveFile(app, exportPicture(position, picture)),
    ),
  ];
  const lacks = [null, whyNoDiagram(position.game), whyNoPicture(position.game)];
  return [
    ...games.map((each) => unlessRefused(noPlay, each)),
    ...copies.map((each, at) => unlessRefused(problem ?? lacks[at]!, each)),
  ];
}
