const SLICE_MS = 12;

/** A timer would do, but it waits a second each time in a tab that is not on show. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Passes items on, and now and then lets the page draw and take input. */
export async function* breathing<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  let sliceEnd = performance.now() + SLICE_MS;
  for await (const item of items) {
    yield item;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
