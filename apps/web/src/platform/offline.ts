const TAKE_OVER = { type: 'SKIP_WAITING' };

/** Loads the page again, in the newer version if one is waiting. */
export async function reload(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (waiting) waiting.postMessage(TAKE_OVER);
  else location.reload();
}

/**
 * Keeps a copy of the site for use offline. A newer version waits until the user takes it, because
 * a page that is open may still ask for the files of its own version.
 */
export async function keepOffline(onUpdate: (take: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function offer(): void {
    if (!registration.waiting || !serviceWorker.controller) return;
    onUpdate(() => registration.waiting?.postMessage(TAKE_OVER));
  }

  offer();
  registration.addEventListener('updatefound', () => {
    registration.installing?.addEventListener('statechange', offer);
  });

  // Once one tab has taken the new version, the old files are gone for every tab.
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });
}
