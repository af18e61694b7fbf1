<!-- @component The usual time controls, each of which seeks at one press, or else the seek under way. -->
<script lang="ts">
  import { HUMAN, DEFAULT_LEVEL, quickSetup, SLOW_CLOCKS, USUAL_CLOCKS } from '@inarow/session';
  import { termsText } from '@inarow/session/club';
  import { useApp } from '../../app.svelte.js';
  import { sentence } from '../../sentence.js';
  import { membershipOf } from './membership.svelte.js';

  let { seek }: { seek: (clock: string) => void } = $props();
  const app = useApp();
  const { seeker } = membershipOf(app);

  function playBot(game: string): Promise<void> {
    const { opponent } = app.preferences;
    return app.start(quickSetup(game, opponent === HUMAN ? DEFAULT_LEVEL : opponent));
  }

  function reveal(panel: HTMLElement): void {
    panel.focus({ preventScroll: true });
    panel.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="pairing">
  <div class="clocks" role="group" aria-label="Seek a game" inert={seeker.terms !== null}>
    {#each [...USUAL_CLOCKS, ...SLOW_CLOCKS] as clock (clock)}
      {const isSlow = SLOW_CLOCKS.includes(clock)}
      <button type="button" class="button" onclick={() => seek(clock)}>
        <b>{clock}</b>
        <span>{isSlow ? 'a turn' : `${parseInt(clock)} min`}</span>
      </button>
    {/each}
  </div>
  {#if seeker.terms}
    {const terms = $derived(seeker.terms!)}
    <div class="seeking" tabindex="-1" {@attach reveal}>
      <div role="status">
        <h2><i></i>Looking for an opponent</h2>
        <p>{termsText(terms)}</p>
        {#if seeker.problem}
          <p>{sentence(seeker.problem.message)} Trying again…</p>
        {:else if seeker.isLonely}
          <p>Nobody yet. The search goes on while you play a bot.</p>
        {/if}
      </div>
      <div class="buttons">
        <button type="button" class="button" onclick={seeker.stop}>Cancel</button>
        {#if seeker.isLonely}
          <button type="button" class="button primary" onclick={() => playBot(terms.game)}>
            Play a bot
          </button>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .pairing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .pairing > div {
    grid-area: 1 / 1;
  }
  .clocks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(4rem, 21%)), 1fr));
    gap: var(--s2);
  }
  [inert] {
    visibility: hidden;
  }
  .clocks .button {
    flex-direction: column;
    gap: 0;
    min-height: clamp(4.25rem, 7vw, 5.75rem);
    padding: 0;
    border-color: var(--rule);
  }
  b {
    font: 700 clamp(1.25rem, 2.2vw, 1.75rem) var(--display);
  }
  span {
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 450;
  }
  .seeking {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    align-content: space-between;
    padding: var(--s3) var(--s4);
    border-radius: var(--round);
    outline: none;
    background: var(--slate);
    color: var(--chalk);
  }
  .seeking .button:not(.primary) {
    border-color: var(--edge);
  }
  p {
    color: var(--slate-label);
    font-size: var(--text-m);
    line-height: 1.35;
  }
  i {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: var(--s2);
    border-radius: 50%;
    background: var(--accent);
    animation: beat 700ms infinite alternate;
  }
  @keyframes beat {
    to {
      opacity: 0.2;
    }
  }
</style>
