<script lang="ts">
  import { newGame } from '@inarow/engine';
</script>

<main>
  <h1>inarow</h1>
  <pre>{newGame('tictactoe')}</pre>
</main>
