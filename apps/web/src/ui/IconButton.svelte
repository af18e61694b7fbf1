<!-- @component A button that shows only an icon. It keeps the keyboard's focus when it is switched off. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.js';

  interface Props {
    icon: IconName;
    label: string;
    enabled?: boolean;
    onclick: () => void;
  }

  let { icon, label, enabled = true, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet square"
  aria-label={label}
  title={label}
  aria-disabled={!enabled}
  onclick={() => enabled && onclick()}
>
  <Icon name={icon} />
</button>
