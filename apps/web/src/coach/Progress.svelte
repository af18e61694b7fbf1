<!-- @component How far a search has got, from 0 to 1, or with null only that it goes on. -->
<script lang="ts">
  let { label, done }: { label: string; done: number | null } = $props();
</script>

<div
  role="progressbar"
  aria-label={label}
  aria-valuenow={done === null ? undefined : Math.round(done * 100)}
>
  <i class={{ endless: done === null }} style:width="{(done ?? 0.3) * 100}%"></i>
</div>

<style>
  div {
    width: 100%;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--rule);
  }
  i {
    display: block;
    height: 0.5rem;
    border-radius: inherit;
    background: var(--link);
    transition: width var(--calm);
    forced-color-adjust: none;
  }
  .endless {
    animation: sweep 1s ease-in-out infinite alternate;
  }
  @keyframes sweep {
    to {
      translate: 233% 0;
    }
  }
</style>
