// What both apps say about an online match.
import { listOf } from '@inarow/engine/internal';
import { capitalised, plural } from '../content/grammar.js';
import { gameTitle } from '../content/wording.js';
import type { OnlineState } from '../hosts/online-state.js';
import { currentRound, gameOf, playersOf } from '../match/match.js';
import { goesOn, moverOf, statusOf, type OnlineMatch } from '../online/online-match.js';
import { whyNot } from '../online/permissions.js';

type News = Pick<OnlineState, 'text' | 'isUrgent'>;

const calm = (text: string): News => ({ text, isUrgent: false });
const urgent = (text: string): News => ({ text, isUrgent: true });

const nameOf = ({ match }: OnlineMatch, index: number): string => playersOf(match)[index]!.name;

/** The names of the other seats that are taken. */
const othersIn = (online: OnlineMatch, player: number | null): string[] =>
  online.members.flatMap((member, index) =>
    member && index !== player ? [nameOf(online, index)] : [],
  );

/** For a list of open matches: `Quarto against Ada`. */
export function matchTitle(online: OnlineMatch, player: number | null): string {
  const game = gameTitle(gameOf(online.match));
  if (online.members.includes(null)) return `${game}, waiting for players`;
  return `${game} against ${listOf(othersIn(online, player), 'and')}`;
}

export const cutOffNews = (problem: string | null, isPending: boolean): News =>
  urgent(
    `${problem ? `${capitalised(problem)}.` : 'No connection.'} ${isPending ? 'Your move is kept. ' : ''}Trying again...`,
  );

function waitingNews(online: OnlineMatch, player: number | null): News {
  const open = online.members.filter((member) => member === null).length;
  if (online.invited) {
    const [challenger] = othersIn(online, null);
    const { name } = online.invited;
    return calm(
      player === null ? `${challenger} challenges ${name}.` : `Waiting for ${name} to answer.`,
    );
  }
  if (player !== null) return calm(`Send the link to ${plural(open, 'friend')}.`);
  const others = othersIn(online, player);
  if (others.length === 0) return calm(`${capitalised(plural(open, 'seat'))} to take.`);
  return calm(`${listOf(others, 'and')} ${others.length === 1 ? 'is' : 'are'} waiting to play.`);
}

const ASKS = {
  draw: 'offers a draw',
  takeback: 'asks for a takeback',
  rematch: 'offers a rematch',
};
const ASKED = {
  draw: 'offered a draw',
  takeback: 'asked for a takeback',
  rematch: 'offered a rematch',
};

function proposalNews(online: OnlineMatch, player: number | null): News | null {
  if (!online.proposal) return null;
  const { type, by, accepted } = online.proposal;
  const text = `${nameOf(online, by)} ${ASKS[type]}.`;
  if (player === null) return calm(text);
  if (!accepted.includes(player)) return urgent(text);
  const silent = playersOf(online.match).filter(({ index }) => !accepted.includes(index));
  const names = listOf(
    silent.map(({ name }) => name),
    'and',
  );
  return calm(`${by === player ? `You ${ASKED[type]}.` : 'You agreed.'} Waiting for ${names}.`);
}

function absenceNews(online: OnlineMatch, player: number | null, awayFor: number | null): News {
  const mover = moverOf(online);
  if (!mover || awayFor === null || mover.index === player) return calm('');
  if (player === null) return calm(`${mover.name} is not connected.`);
  return whyNot(online, player, 'claim', awayFor)
    ? calm(`${mover.name} is not connected.`)
    : urgent(`${mover.name} has left. You can claim the round, or wait.`);
}

function calledOffText({ calledOff, members, invited }: OnlineMatch): string {
  if (members.includes(null)) {
    return calledOff === 'expired'
      ? 'The invitation has expired.'
      : invited
        ? 'The challenge was declined or withdrawn.'
        : 'The invitation was cancelled.';
  }
  return calledOff === 'expired' ? 'A first move was not made in time.' : 'A player called it off.';
}

/** What the viewer should know about a match while they are connected to it. */
export function newsOf(online: OnlineMatch, player: number | null, awayFor: number | null): News {
  if (statusOf(online) === 'waiting') return waitingNews(online, player);
  if (goesOn(online)) return calm('The next round begins in a moment.');
  const proposal = proposalNews(online, player);
  if (proposal?.isUrgent) return proposal;
  const absence = absenceNews(online, player, awayFor);
  if (absence.isUrgent) return absence;
  return proposal ?? (online.calledOff ? calm(calledOffText(online)) : absence);
}

/** What has just happened that the screen would otherwise not explain. */
export function noticeOf(
  before: OnlineMatch,
  online: OnlineMatch,
  player: number | null,
): string | null {
  const [old, round] = [currentRound(before.match), currentRound(online.match)];
  if (online.revision < before.revision) return 'The server has gone back to an earlier state.';
  if (old.id !== round.id) return null;
  const gained = round.position.moves.length - old.position.moves.length;
  if (gained < 0) return `${capitalised(plural(-gained, 'move'))} taken back.`;
  const { proposal } = before;
  const isGone =
    proposal && online.proposal?.type !== proposal.type && statusOf(before) === statusOf(online);
  if (!isGone || player === null || !proposal.accepted.includes(player)) return null;
  return `There will be no ${proposal.type}.`;
}
