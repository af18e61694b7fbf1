<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  /** The standard asks for a blank margin of four modules. */
  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg role="img" aria-label="QR code of the link" viewBox="0 0 {size} {size}">
  <path d={modules} />
</svg>

<style>
  /* Dark on light in every theme, since not every camera reads the reverse. */
  svg {
    border-radius: var(--round);
    background: var(--chalk);
    fill: var(--slate);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
