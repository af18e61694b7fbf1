import type { MatchState } from '@inarow/session';
import { readTournamentLink } from '@inarow/session/club';
import { readMatchLink } from '@inarow/session/online';
import { useContext, useEffect, useState, useSyncExternalStore } from 'react';
import type { Visitor } from '../../club/visitor.js';
import { isFinished, isSlow } from '../../online/standing.js';
import { useApp } from '../../ui/app-context.js';
import { ActiveContext } from '../../ui/terminal.js';

/** How long the end of a tournament's game stays on show, before its table comes back. */
const LAST_LOOK_MS = 3000;

/** A way from a match to another place at its server. The menu lists each. */
export interface WayOut {
  readonly label: string;
  readonly help: string;
  /** Its key on the game's screen, if it has one now. */
  readonly key?: string | undefined;
  readonly run: () => void;
}

const nobody = (): (() => void) => () => undefined;

/** A slow game or a tournament's that was opened by its link needs the club too. */
function useVisitor(state: MatchState, given: Visitor | undefined): Visitor | undefined {
  const { online } = useApp();
  const [visitor, setVisitor] = useState(given);
  const { link, player, tournament } = state.online!;
  const isNeeded =
    !visitor && player !== null && !state.watching && (isSlow(state) || !!tournament);
  useEffect(() => {
    const read = readMatchLink(link);
    if (!isNeeded || !read.ok) return;
    void online.visitor(read.value.server).then((reply) => reply.ok && setVisitor(reply.value));
  }, [online, link, isNeeded]);
  return visitor;
}

export function useWaysOut(state: MatchState, given: Visitor | undefined): WayOut[] {
  const visitor = useVisitor(state, given);
  const mine = useSyncExternalStore(visitor?.mine.subscribe ?? nobody, () => visitor?.mine.state);
  const { link, player, tournament: held, profiles } = state.online!;
  const read = held === null ? null : readTournamentLink(held);
  const tournament = read?.ok ? read.value.id : null;
  const isOver = isFinished(state);
  const [wasOver] = useState(isOver);
  const goesBack = useContext(ActiveContext) && isOver && !wasOver && player !== null;
  useEffect(() => {
    if (!visitor || !tournament) return;
    visitor.tournament(tournament);
    const timer = goesBack
      ? setTimeout(() => visitor.showLobby(tournament), LAST_LOOK_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [visitor, tournament, goesBack]);
  if (!visitor) return [];

  const waiting = (mine?.value?.matches ?? []).filter(
    ({ id, waitsFor }) => waitsFor === 'your-move' && !link.endsWith(`/${id}`),
  );
  const next: WayOut[] = waiting.slice(0, 1).map(({ id }) => ({
    label: `Next game (${waiting.length})`,
    help: 'The most urgent of your other games in which it is your turn.',
    key: isSlow(state) && !state.acceptsMove ? '>' : undefined,
    run: () => visitor.open(id),
  }));
  const back: WayOut = {
    label: tournament ? 'Tournament' : 'Lobby',
    help: isOver || player === null ? '' : 'You keep your seat, and the game goes on.',
    // Letters are moves for as long as the user plays.
    key: isOver || state.watching ? 'l' : isSlow(state) ? '<' : undefined,
    run: () => visitor.showLobby(tournament),
  };
  const people = state.players.flatMap(({ name, index }): WayOut[] => {
    const id = profiles[index];
    if (!id || index === player) return [];
    const help = 'Ratings and games; challenge or block.';
    return [{ label: `Profile of ${name}`, help, run: () => visitor.showProfile(id) }];
  });
  return [...next, back, ...people];
}
