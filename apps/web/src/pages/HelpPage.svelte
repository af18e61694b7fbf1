<script lang="ts">
  import { LESSONS, positionOf, QUESTIONS, RULES } from '@inarow/session';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import Title from '../ui/Title.svelte';

  let { topic }: { topic: string | null } = $props();

  const TOPICS = [
    ...RULES.map(({ id, shortTitle }) => ({ id, label: shortTitle })),
    { id: 'notation', label: 'Notation' },
    { id: 'questions', label: 'Questions' },
    { id: 'keys', label: 'Keys' },
  ];

  const BROWSER_QUESTIONS = [
    {
      question: 'Where do I see my rating, and what to practise?',
      answer:
        'On the home page, choose My level under Play against, and each game shows your rating. Progress, further down, has its graph, your accuracy, the motifs that you miss most, and the mistakes that are due.',
    },
    {
      question: 'Where are my games kept?',
      answer:
        'In this browser, on this device. Clearing the site’s data removes them, so use Export all in History to keep a copy. The terminal app reads the same files.',
    },
    {
      question: 'Does it work offline?',
      answer:
        'Yes. After one visit every game and bot works with no connection. Choose Install or Add to Home Screen in your browser’s menu to keep it beside your other apps.',
    },
    {
      question: 'Can I play a friend who is somewhere else?',
      answer:
        'There is no server, but you can take turns by link: make your move, choose Share, and send the link. It opens the position with a person in every seat.',
    },
    {
      question: 'Why do I have to tap twice?',
      answer:
        'Where squares or pieces are smaller than a fingertip, the first tap shows the move and the second plays it. Tap another square to change your mind.',
    },
  ];

  const NOTATION = [
    ['b2', 'A square: its column’s letter, then its row’s number. a1 is the bottom left.'],
    ['black, white', 'The choice of a colour in a swap opening'],
    ['more', 'In Swap2, the choice to add two stones instead'],
    ['TBQD', 'A Quarto piece, in four letters. This one is tall, black, square and solid.'],
    ['S, T', 'First letter: short or tall'],
    ['W, B', 'Second letter: white or black'],
    ['C, Q', 'Third letter: round (a circle) or square'],
    ['H, D', 'Fourth letter: hollow or solid'],
    ['quarto', 'The call of a line, in a game where lines must be called'],
  ] as const;

  const KEYS = [
    [['Tab'], 'Go to the board, and on to the moves and commands'],
    [['←', '↑', '→', '↓'], 'On the board, pick a square or a piece'],
    [['Enter', 'Space'], 'Play it'],
    [['←', '→', 'Home', 'End'], 'Off the board, step through the moves, or a line of the coach’s'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo and redo'],
    [['Ctrl+V'], 'Open a copied link or record'],
  ] as const;

  $effect(() => {
    const heading = document.getElementById(`help-${topic}`);
    heading?.focus({ preventScroll: true });
    heading?.closest('section')?.scrollIntoView();
  });
</script>

<Title text="Help" />

<div class="sheet">
  <h1>How to play</h1>
  <nav class="buttons" aria-label="Topics">
    {#each TOPICS as { id, label } (id)}<a class="button" href="#/help/{id}">{label}</a>{/each}
  </nav>

  {#each RULES as { id, title, paragraphs, diagram } (id)}
    {const lesson = $derived(LESSONS.find((lesson) => lesson.id === id))}
    <section class="card rules">
      <h2 id="help-{id}" tabindex="-1">{title}</h2>
      <figure>
        <Picture position={positionOf(diagram)} label="A board of {title}" />
        <figcaption class="muted">{diagram.caption}</figcaption>
      </figure>
      <div class="text">
        {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        {#if lesson}
          <a class="button primary" href="#/learn/{id}"><Icon name="learn" />{lesson.title}</a>
        {/if}
      </div>
    </section>
  {/each}

  <section class="card">
    <h2 id="help-notation" tabindex="-1">How moves are written</h2>
    <dl>
      {#each NOTATION as [written, meaning] (written)}
        <dt><code>{written}</code></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </section>

  <section class="card">
    <h2 id="help-questions" tabindex="-1">Common questions</h2>
    <div>
      {#each [...QUESTIONS, ...BROWSER_QUESTIONS] as { question, answer } (question)}
        <details>
          <summary>{question}<Icon name="forward" /></summary>
          <p class="muted">{answer}</p>
        </details>
      {/each}
    </div>
  </section>

  <section class="card">
    <h2 id="help-keys" tabindex="-1">Keys</h2>
    <dl>
      {#each KEYS as [keys, action] (action)}
        <dt>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{action}</dd>
      {/each}
    </dl>
  </section>
</div>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
    padding: clamp(var(--s4), 3vw, 2rem);
    scroll-margin-top: var(--s4);
  }
  h2 {
    outline: none;
  }
  figure {
    width: min(100%, 20rem);
    margin-inline: auto;
  }
  figcaption {
    margin-top: var(--s2);
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .text {
    display: grid;
    gap: var(--s3);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: start;
  }
  details {
    border-top: 1px solid var(--rule);
  }
  summary {
    display: flex;
    gap: var(--s2);
    align-items: center;
    justify-content: space-between;
    padding-block: var(--s3);
    font-weight: 650;
    cursor: pointer;
    list-style: none;
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  details p {
    max-width: 42rem;
    padding-bottom: var(--s4);
  }
  dl {
    display: grid;
    grid-template-columns: min(7.5rem, 42%) minmax(0, 1fr);
    gap: var(--s3) var(--s4);
    align-items: baseline;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
  }
  @media (min-width: 44rem) {
    .rules {
      grid-template: auto 1fr / min(18rem, 40%) minmax(0, 1fr);
      column-gap: var(--s6);
    }
    figure {
      grid-area: 1 / 1 / 3;
    }
    dl {
      grid-template-columns: 12rem minmax(0, 1fr);
    }
  }
</style>
