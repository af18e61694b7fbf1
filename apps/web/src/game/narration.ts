// What the status says about a running game.
import {
  capitalised,
  DEAD_DRAW_TEXT,
  endingText,
  moveText,
  openingText,
  phaseText,
  statusText,
  type MatchState,
  type Round,
} from '@inarow/session';
import { sentence } from '../sentence.js';

export type Tone = 'plain' | 'refusal' | 'advice' | 'result' | 'alarm';

/** What a game page knows besides the state of its match. */
export interface View {
  /** The round at an earlier position, if that is on show. */
  readonly past: Round | null;
  readonly remark: { readonly text: string | null; readonly isRefusal: boolean };
  readonly hint: string | null;
  readonly threats: string;
}

interface Narration {
  readonly text: string;
  readonly detail: string;
  readonly tone: Tone;
}

function textOf(now: MatchState, { past }: View): string {
  if (past) return statusText(past);
  const isPaused = now.paused && now.watching && now.phase !== 'match-over';
  return `${isPaused ? 'Paused. ' : ''}${phaseText(now)}`;
}

function detailOf(now: MatchState, { past, remark, hint, threats }: View): string {
  const { round, online } = now;
  if (remark.text) return remark.text;
  if (hint) return hint;
  if (past && online?.isUrgent) return online.text;
  if (past) {
    return `Move ${past.position.moves.length} of ${now.position.moves.length}. ${moveText(past)}`;
  }
  if (now.failure) return now.failure;
  if (now.phase !== 'playing') return [endingText(round), online?.text].filter(Boolean).join(' ');
  const aside = now.watching && !online ? `${capitalised(now.speed)} speed` : threats;
  const guidance = now.acceptsMove ? openingText(now.position) : '';
  const news = online?.text || (now.deadDraw ? DEAD_DRAW_TEXT : guidance || aside);
  return [moveText(round), news].filter(Boolean).join('. ');
}

/** The last news is left out, since it may no longer be true. */
const cutOffDetail = ({ online }: MatchState, { remark }: View): string =>
  remark.text ? `${sentence(remark.text)} ${online!.text}` : online!.text;

function toneOf({ round, online, failure }: MatchState, { past, remark, hint }: View): Tone {
  if (online?.connection === 'reconnecting') return 'alarm';
  if ((past ?? round).result !== null) return 'result';
  if (remark.isRefusal || failure) return 'refusal';
  return hint || online?.isUrgent ? 'advice' : 'plain';
}

export function narrate(now: MatchState, view: View): Narration {
  const tone = toneOf(now, view);
  const detail = tone === 'alarm' ? cutOffDetail(now, view) : detailOf(now, view);
  return { text: textOf(now, view), detail, tone };
}
