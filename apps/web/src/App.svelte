<script lang="ts">
  import { newGame, seededRandom, type Position } from '@inarow/engine';
  import Board from './boards/Board.svelte';
  import Paints from './boards/Paints.svelte';
  const L = [
    ['X', 'red'],
    ['O', 'yellow'],
    ['V', 'magenta'],
    ['🐙', 'cyan'],
  ].map(([marker, colour]) => ({ marker, colour, name: marker }));
  const g = (spec: string, n: number, seed = 1) => {
    let p: Position = newGame(spec);
    const r = seededRandom(seed);
    while (n-- && !p.outcome) p = p.play(p.randomMove(r));
    return p;
  };
  const all = [
    g('tictactoe', 9, 3),
    g('mnk:size=9,k=4,players=4', 30),
    g('gomoku', 50),
    g('mnk:size=13,k=5,players=4', 200),
    g('ultimate', 52),
    g('ultimate:won=closed', 90, 2),
    g('quarto:call=manual', 13),
    g('quarto', 40),
  ];
</script>

<Paints />
<main>
  {#each all as position, i (i)}<div class={{ w: i == 7 }}>
      <Board
        {position}
        looks={L.slice(0, position.game.seats)}
        controls={{ active: true, play() {} }}
      />
    </div>{/each}
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  div {
    width: 344px;
    height: 410px;
  }
  .w {
    width: 1000px;
    height: 620px;
  }
</style>
