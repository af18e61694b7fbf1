import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { useEffect } from 'react';

/**
 * Has V8 collect garbage early, while a screen is open. Reading a history leaves much of it, and by
 * default the heap may grow to four times what is in use. At 50,000 games that is about 70 MB more.
 */
export function useLeanHeap(): void {
  useEffect(() => {
    setFlagsFromString('--heap-growing-percent=15');
    // V8 sets the heap's next limit only when it collects, so until then the old one would hold.
    setFlagsFromString('--expose-gc');
    runInNewContext('globalThis.gc?.()');
    return () => setFlagsFromString('--heap-growing-percent=0');
  }, []);
}
