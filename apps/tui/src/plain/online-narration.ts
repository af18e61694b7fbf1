import type { Position } from '@inarow/engine';
import { moveText, type MatchState, type Round } from '@inarow/session';
import { hasOffer, isAsked } from '../online/standing.js';
import { boardText, ending, introduction, roundOpening, startText } from './narration.js';

/** A player is away for a moment whenever their page reloads, which is not worth a line. */
const BRIEF_ABSENCE_MS = 2000;

/** The positions that lead from `from` to the round's own, or null if it does not follow on. */
function stepsFrom(from: Position, { position }: Round): Position[] | null {
  if (!from.moves.every((move, at) => position.moves[at] === move)) return null;
  const steps = [];
  for (let at = position; at.moves.length > from.moves.length; at = at.previous!) steps.unshift(at);
  return steps;
}

/** The players' ratings, with what the round did to them once it is over. */
function ratings({ online, players }: MatchState): string[] {
  const each = players.map(({ name, index }) => `${name} ${online!.badges[index]}`.trim());
  return online!.isRated ? [`Ratings: ${each.join(', ')}.`] : [];
}

function opening(state: MatchState): string[] {
  if (state.online!.presence.includes('open')) return [];
  return [...roundOpening(state), ...ending(state), ...ratings(state)];
}

function arrivals(before: MatchState, { online, players }: MatchState): string[] {
  return players
    .filter(({ index }) => before.online!.presence[index] === 'open')
    .filter(({ index }) => online!.presence[index] !== 'open')
    .map(({ name }) => `${name} has joined.`);
}

function progress(before: MatchState, state: MatchState): string[] {
  const { round, position, watching } = state;
  if (before.phase === 'waiting') return [...arrivals(before, state), ...opening(state)];
  if (before.round.id !== round.id) return ['', ...opening(state)];
  const steps = stepsFrom(before.position, round);
  const moves = steps?.map((step) => `${moveText(round, step)}.`) ?? [
    position.lastMove ? `Moves so far: ${position.moves.join(' ')}` : startText(position),
  ];
  if (before.round.result === null && round.result !== null)
    return [...moves, ...ending(state), ...ratings(state)];
  // Someone who only watches is never asked for a move, and would otherwise see no board.
  return watching && moves.length > 0 ? [...moves, '', boardText(state)] : moves;
}

/** The words that answer what the session has said. */
function advice(state: MatchState): string {
  const open = state.offers.filter(({ primary, refusal }) => primary && refusal === null);
  const has = (id: string): boolean => open.some((offer) => offer.id === id);
  if (state.watching) return '';
  if (!isAsked(state)) return has('claim') ? ' Type claim to do so.' : '';
  const word = has('draw') ? 'draw' : has('undo') ? 'takeback' : 'rematch';
  return ` Type ${word} to accept, or decline.`;
}

/** Tells what happens in an online match. A move is told once the server has confirmed it. */
export class OnlineNarrator {
  #told: MatchState | undefined;
  #text = '';
  #isCutOff = false;
  #absence: { readonly index: number; readonly since: number; isTold: boolean } | null = null;

  /** What to print for a new state. */
  follow(state: MatchState): string[] {
    const { connection, isPending } = state.online!;
    const isBack = this.#isCutOff && connection === 'connected';
    this.#isCutOff = connection !== 'connected';
    const told = this.#told;
    if (!isPending) this.#told = state;
    return [
      ...(isBack ? ['Connected again.'] : []),
      ...this.#returns(state),
      ...(state.notice ? [state.notice] : []),
      ...(told ? [] : [...introduction(state), ...opening(state)]),
      ...(told && !isPending ? progress(told, state) : []),
      ...this.#news(state),
    ];
  }

  #returns({ online, players }: MatchState): string[] {
    const absence = this.#absence;
    if (!absence || online!.presence[absence.index] !== 'connected') return [];
    this.#absence = null;
    return absence.isTold ? [`${players[absence.index]!.name} is back.`] : [];
  }

  #news(state: MatchState): string[] {
    const { online, toMove, phase } = state;
    const { text, isUrgent, isPending, presence } = online!;
    if (isPending && !this.#isCutOff) return [];
    if (toMove && presence[toMove.index] === 'away' && !isUrgent && !hasOffer(state)) {
      const now = performance.now();
      if (this.#absence?.index !== toMove.index) {
        this.#absence = { index: toMove.index, since: now, isTold: false };
      }
      if (now - this.#absence.since < BRIEF_ABSENCE_MS) return [];
      this.#absence.isTold = true;
    } else if (!this.#absence?.isTold) this.#absence = null;
    if (text === this.#text) return [];
    this.#text = text;
    const verdict = phase === 'aborted' && !isUrgent ? 'Aborted. ' : '';
    return text ? [`${verdict}${text}${isUrgent ? advice(state) : ''}`] : [];
  }
}
