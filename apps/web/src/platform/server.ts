/** Whether the page came from `inarow serve`, which adds this tag, and not from a static host. */
export const hasServer = (): boolean =>
  document.querySelector('meta[name="inarow-server"]') !== null;

/** The folder of the page, which is also the address of its server if it has one. */
export const siteAddress = (): string => new URL('./', location.href).href;

const PROBE_INTERVAL = 1000;

/** Calls back once a server that does not answer now answers again. Returns the way to stop asking. */
export function whenServerIsBack(onBack: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopper = new AbortController();
  async function probe(wasAway: boolean): Promise<void> {
    const answer = await fetch('./healthz', { signal: stopper.signal }).catch(() => null);
    if (stopper.signal.aborted) return;
    if (!answer?.ok) timer = setTimeout(() => void probe(true), PROBE_INTERVAL);
    else if (wasAway) onBack();
  }
  void probe(false);
  return () => (stopper.abort(), clearTimeout(timer));
}
