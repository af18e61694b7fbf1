const SLICE_MS = 12;

/** A timer would do, but it waits a second each time in a tab that is not on show. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

let sliceEnd = 0;

/** Await this in a long loop. Now and then it lets the page draw and take input. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await nextTask();
  sliceEnd = performance.now() + SLICE_MS;
}

/** Passes items on, and breathes after each. */
export async function* breathing<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  for await (const item of items) {
    yield item;
    await breathe();
  }
}
