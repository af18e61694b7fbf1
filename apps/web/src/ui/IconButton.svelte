<!-- @component A button that shows only an icon. It keeps the keyboard's focus when it is switched off. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.js';

  interface Props {
    icon: IconName;
    label: string;
    enabled?: boolean;
    /** Whether quick presses each act, as when stepping through moves. */
    repeats?: boolean;
    onclick: () => void;
  }

  let { icon, label, enabled = true, repeats = false, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet square"
  aria-label={label}
  title={label}
  aria-disabled={!enabled}
  data-repeats={repeats}
  onclick={() => enabled && onclick()}
>
  <Icon name={icon} />
</button>
