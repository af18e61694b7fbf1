<!-- @component The players with their scores, in an order that stays the same from round to round. -->
<script lang="ts">
  import {
    colourOfSeat,
    playerLabel,
    playerToMove,
    plural,
    presenceText,
    winnerOf,
    type OnlineState,
    type Round,
  } from '@inarow/session';
  import Clock from './Clock.svelte';
  import Token from './Token.svelte';

  interface Props {
    round: Round;
    /** By each player's index. */
    wins: readonly number[];
    thinking?: boolean;
    /** The round whose clocks to show, if it has gone on since the position on show. */
    latest?: Round;
    online?: OnlineState | null;
    onchange?: (() => void) | undefined;
  }

  let { round, wins, thinking = false, latest, online = null, onchange }: Props = $props();

  const players = $derived(round.seats.toSorted((a, b) => a.index - b.index));
  const long = $derived(players.some(({ name }) => name.length > 12));
  const lit = $derived(online?.halt ? null : (playerToMove(round) ?? winnerOf(round)));
  const timed = $derived(round.clock !== null);
  /** A stray tap beside the board must not take a player away from their game. */
  const isBusy = $derived(
    online?.player !== null && !online?.halt && (latest ?? round).result === null,
  );
</script>

<ul
  role="list"
  aria-label="Players"
  class={{ many: players.length > 2, long: long || timed, timed }}
>
  {#each players as player (player.index)}
    {const score = $derived(wins[player.index]!)}
    {const seat = $derived(round.seats.indexOf(player) + 1)}
    {const presence = $derived(online?.presence[player.index])}
    {const profile = $derived(isBusy ? null : online?.profiles[player.index])}
    <li
      class={{ lit: player === lit, open: presence === 'open' }}
      data-colour={player.colour}
      style:--digits={String(score).length}
    >
      <Token position={round.position} looks={round.seats} {seat} />
      <span class="who">
        <span class="name">
          <bdi>{(presence === 'open' && online?.invited) || player.name}</bdi>
          {#if online?.badges[player.index]}<span class="badge">
              {online.badges[player.index]}
            </span>{/if}
        </span>
        <span class="unseen">plays {colourOfSeat(round.position, seat) ?? player.marker},</span>
        <span class="level">
          {#if online?.connection === 'connected' && (presence === 'connected' || presence === 'away')}
            <span class={['lamp', presence]}></span>
          {/if}
          {online ? presenceText(player, online) : playerLabel(player)}
          {#if thinking && !timed && player === lit}<span class="dots">
              <i></i><i></i><i></i>
            </span>{/if}
        </span>
      </span>
      {#if timed}<Clock round={latest ?? round} {seat} />{/if}
      <span class="score" aria-hidden="true">{score}</span>
      <span class="unseen">{plural(score, 'win')}</span>
      {#if onchange}
        <button
          type="button"
          aria-label="Change who plays for {player.name}"
          title="Change player"
          onclick={onchange}
        ></button>
      {:else if profile}
        <a href="#/player/{profile}" aria-label="Profile of {player.name}" title="Profile"></a>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--card-width, 6rem)), 1fr));
    gap: var(--s1);
  }
  li {
    position: relative;
    display: flex;
    gap: var(--s2);
    align-items: center;
    min-height: 2.75rem;
    padding: 0.125rem var(--s2) 0.125rem 0.375rem;
    border-radius: var(--round);
    background: var(--card);
    transition: box-shadow var(--calm);
  }
  .lit {
    background: var(--slate);
    color: var(--chalk);
    box-shadow: inset 0 0 0 2px var(--ink);
    forced-color-adjust: none;
  }
  ul li.open {
    background: none;
    outline: 2px dashed var(--edge);
    outline-offset: -2px;
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, auto);
    justify-content: start;
    min-width: 0;
    line-height: 1.2;
  }
  .name,
  .level {
    overflow-wrap: anywhere;
  }
  .name {
    font-size: var(--text-m);
    font-weight: 700;
  }
  .long .name {
    font-size: var(--text-s);
    line-height: 1.1;
  }
  .level {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .lit .level {
    color: var(--slate-label);
  }
  .lamp {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    border: 1px solid;
    border-radius: 50%;
  }
  .connected {
    border-color: transparent;
    background: var(--present);
  }
  .score {
    font: 700 1.375rem var(--display);
  }
  .badge {
    display: inline-block;
    font-weight: 450;
  }
  a,
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: inherit;
  }
  /* Out of the flow, so that a card keeps its height while its bot thinks. */
  .dots {
    position: absolute;
    right: var(--s2);
    bottom: 0.125rem;
    display: flex;
  }
  i {
    display: inline-block;
    width: 0.25rem;
    height: 0.25rem;
    margin: 0 0 0.1rem 0.15rem;
    border-radius: 50%;
    background: var(--ink);
    animation: think 600ms infinite alternate;
  }
  i:nth-child(2) {
    animation-delay: 200ms;
  }
  i:nth-child(3) {
    animation-delay: 400ms;
  }
  @keyframes think {
    to {
      opacity: 0.15;
    }
  }

  /* On a small screen the name has a line of its own, above the mark and the level. */
  @media not ((min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem)) {
    .many {
      --card-width: 4.5rem;
    }
    .long {
      --card-width: max(6rem, 40%);
    }
    :is(.many, .long) li {
      --token: 1.125rem;
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 1px 0.125rem;
      align-content: center;
      padding-inline: 0.3125rem;
    }
    :is(.many, .long) .who {
      display: contents;
    }
    :is(.many, .long) .name {
      grid-area: 1 / 1 / 2 / 3;
      font-size: var(--text-s);
      line-height: 1.1;
    }
    :is(.many, .long) .level {
      grid-area: 2 / 2 / 3 / -1;
      font-size: 0.6875rem;
      line-height: 1.1;
    }
    :is(.many, .long) .score {
      grid-area: 1 / 3;
      font-size: 0.9375rem;
    }
    :is(.many, .long) .dots {
      bottom: 1px;
    }
    .timed {
      --card-width: max(9.25rem, 40%);
    }
    ul.timed li {
      grid-template-columns: auto minmax(0, 1fr) auto calc(var(--digits) * 0.625rem);
    }
    .timed li .name {
      grid-column: 1 / 4;
    }
    .timed li .level {
      grid-area: 2 / 2;
    }
    .timed li .score {
      grid-column: 4;
    }
    .timed li > :global(.clock) {
      grid-area: 2 / 3 / 3 / -1;
      margin-bottom: 1px;
      line-height: 1;
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-width: 36rem) {
    li {
      --token: 1.25rem;
      gap: var(--s1);
    }
    .score {
      font-size: 1rem;
    }
    .name {
      font-size: var(--text-s);
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    ul {
      --card-width: 100%;
      gap: 0.375rem;
    }
    li {
      --token: 2.25rem;
      gap: var(--s3);
      min-height: 3.375rem;
      padding-inline: 0.5625rem var(--s4);
      border-radius: 1rem;
    }
    li:not(.lit) {
      box-shadow: inset 0 0 0 1px var(--rule);
    }
    .many {
      --card-width: max(9rem, 40%);
    }
    .timed {
      --card-width: 100%;
      --clock: 1.75rem;
    }
    .many li {
      gap: var(--s2);
      padding-right: var(--s3);
    }
    .name {
      font-size: 1rem;
    }
    .level {
      font-size: var(--text-s);
    }
    .score {
      font-size: 1.625rem;
    }
  }
</style>
