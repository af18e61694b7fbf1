<!-- @component One line of text with its label. A passphrase is hidden. -->
<script lang="ts">
  import type { FullAutoFill } from 'svelte/elements';

  interface Props {
    label: string;
    value: string;
    autocomplete: FullAutoFill;
    placeholder?: string;
  }

  let { label, value = $bindable(), autocomplete, placeholder }: Props = $props();
</script>

<label class="field">
  <span class="caption">{label}</span>
  <input
    class="input"
    type={autocomplete.endsWith('password') ? 'password' : 'text'}
    autocapitalize="off"
    spellcheck="false"
    dir="auto"
    {autocomplete}
    {placeholder}
    bind:value
  />
</label>
