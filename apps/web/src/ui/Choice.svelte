<!-- @component One of a few values, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    hideLegend?: boolean;
    options: readonly { readonly value: Value; readonly label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { legend, hideLegend = false, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLegend ? 'unseen' : 'caption'}>{legend}</legend>
  <div>
    {#each options as option (option.value)}
      <label class="pick">
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--s1);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border-radius: var(--round);
    background: var(--well);
  }
  label {
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 2rem;
    min-height: calc(var(--touch) - 0.375rem);
    padding-inline: 0.15rem;
    border-radius: calc(var(--round) - 0.1875rem);
    font-size: 0.875rem;
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }
</style>
