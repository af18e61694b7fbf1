import {
  absenceText,
  changePlayers,
  HUMAN,
  isOpen,
  isPlayed,
  isUnfinished,
  LEVELS,
  offerIn,
  pauseForNow,
  takeOffer,
  type MatchHost,
  type MatchOfferId,
  type MatchState,
} from '@inarow/session';
import { useEffect, useState, type ReactNode } from 'react';
import { isFinished } from '../../online/standing.js';
import { useApp } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { perform, runAndReport } from '../../ui/offers.js';
import { Preview } from '../../ui/preview.js';
import { useStore } from '../../ui/use-store.js';
import { Help } from '../help/help.js';
import { copyLink } from '../online/waiting.js';
import type { WayOut } from '../online/ways-out.js';
import { Settings } from '../settings.js';
import { seatFields } from '../setup/player-field.js';

const LOCAL_OFFERS = ['restart', 'resign'] as const;
const ONLINE_OFFERS = ['resign', 'abort', 'claim', 'draw', 'undo', 'decline'] as const;

/** What becomes of the game if it is left now. */
function leavingText(state: MatchState): string {
  const { match, round, isStored, online } = state;
  if (online?.player === null) return 'The game goes on without you.';
  if (online && !isFinished(state)) {
    return `You keep your seat${round.clock ? ', and your clock runs' : ''}. Home lists the game.`;
  }
  if (online && round.result !== null) return 'The game is saved in History.';
  if (online) return '';
  if (!isPlayed(match)) return 'Nothing has been played yet.';
  if (!isStored) return 'The game is not saved as it stands here.';
  return isUnfinished(match)
    ? 'The game is saved, and Continue brings it back.'
    : 'The game is saved in History.';
}

interface Props {
  readonly host: MatchHost;
  readonly ways: readonly WayOut[];
}

/** What is done too seldom in a game to have a key of its own. */
export function GameMenu({ host, ways }: Props): ReactNode {
  const app = useApp();
  const { open, back, home, quit } = app;
  const state = useStore(host);
  const { players, position, round, offers, phase, online } = state;
  useEffect(() => pauseForNow(host), [host]);
  // Changes wait until the menu closes, or passing a level on the way to another would let it move.
  const [chosen, setChosen] = useState<Readonly<Record<number, string>>>({});

  const applying = (then: () => void) => (): void => {
    // A seat that was left alone here may have changed hands in another window meanwhile.
    const specs = host.state.players.map(({ index, spec }) => chosen[index] ?? spec);
    void runAndReport(app, () => changePlayers(host, specs));
    then();
  };
  const action = (label: string, help: string, run: () => void): Field => ({
    kind: 'action',
    label,
    help,
    run,
  });
  function offered(id: MatchOfferId): Field | false {
    const offer = offerIn(offers, id);
    const run = (): void => perform(app, offer, () => (back(), takeOffer(host, id, state)));
    const help = offer.question === null ? '' : 'You will be asked first.';
    const isListed = isOpen(offers, id) && !(online && offer.hidden);
    return isListed && action(offer.label, help, run);
  }
  const seats = players.flatMap((player) => {
    const { index, marker, name, spec } = player;
    const set = (value: string): void => setChosen({ ...chosen, [index]: value });
    const seat = { label: `${marker} ${name}`, game: position.game, spec: chosen[index] ?? spec };
    const [who, ...rest] = seatFields({ ...seat, first: spec, choices: [HUMAN, ...LEVELS] }, set);
    return [{ ...who, help: absenceText(player) || who.help }, ...rest];
  });

  const fields = [
    action('Back to the game', '', applying(back)),
    ...(online ? ONLINE_OFFERS : LOCAL_OFFERS).map(offered),
    online && action('Copy the link', online.link, () => copyLink(app, online.link)),
    ...ways.map(({ label, help, run }) => action(label, help, run)),
    ...(isOpen(offers, 'players') ? [GAP, ...seats] : []),
    GAP,
    action('Settings', 'Colours, symbols and threat marks.', () => open(<Settings />)),
    action('Help', 'Rules, keys and questions.', () => open(<Help game={position.game.name} />)),
    action('Home', leavingText(state), applying(home)),
    action('Quit', leavingText(state), applying(quit)),
  ];
  return (
    <Form
      title="Menu"
      fields={fields.filter((field) => !!field)}
      submit={['done', applying(back)]}
      onBack={applying(back)}
      bindings={[{ keys: ['q'], hint: ['q', 'quit'], run: applying(quit) }]}
      aside={(size) => (
        <Preview position={position} sides={round.seats} isOver={phase !== 'playing'} {...size} />
      )}
    />
  );
}
