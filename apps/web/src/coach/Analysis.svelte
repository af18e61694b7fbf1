<!-- @component The analysis view of a game. What is tried in it is gone afterwards, unless it is saved. -->
<script lang="ts">
  import { gameTitle } from '@inarow/session';
  import type { Explorer } from '@inarow/session/coach';
  import { studyOfRound } from '@inarow/session/study';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { commandsOf, type Command } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import AnalysisBoard from '../study/AnalysisBoard.svelte';
  import { stepButtons } from '../study/commands.js';

  interface Props {
    /** It is closed along with the view. */
    explorer: Explorer;
    onclose: () => void;
  }

  const props: Props = $props();
  const app = useApp();
  const explorer = untrack(() => props.explorer);
  onDestroy(() => explorer.close());

  const { position, offers } = $derived($explorer);
  const title = $derived(gameTitle(position.game));

  const commands = $derived<Command[]>([
    ...commandsOf(
      offers.filter(({ id }) => id === 'reset' || id === 'keep'),
      stepButtons(explorer),
    ),
    { label: 'Done', icon: 'check', primary: true, run: props.onclose },
  ]);

  const save: Command = {
    label: 'Save as study',
    icon: 'studies',
    run: () => app.openStudy(studyOfRound(explorer.work, app.store.environment), position.moves),
  };
</script>

<AnalysisBoard {explorer} {commands} actions={[save]}>
  {#snippet heading()}
    <Heading title="Analysis" facts={[title]} />
  {/snippet}
</AnalysisBoard>
