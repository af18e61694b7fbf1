import { useEffect, useSyncExternalStore } from 'react';

interface Store<State> {
  readonly state: State;
  readonly subscribe: (listener: () => void) => () => void;
}

/** The state of a host or of one of the coach's controllers. */
export const useStore = <State>(store: Store<State>): State =>
  useSyncExternalStore(store.subscribe, () => store.state);

/** The same for a controller that belongs to the screen: its search ends when the screen closes. */
export function useOwnStore<State>(store: Store<State> & { close(): void }): State {
  useEffect(() => () => store.close(), [store]);
  return useStore(store);
}
