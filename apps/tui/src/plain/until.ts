interface Store<State> {
  subscribe(listener: (state: State) => void): () => void;
}

/** Resolves to the first state of a host or a controller that passes a check. */
export function until<State>(
  store: Store<State>,
  holds: (state: State) => boolean,
): Promise<State> {
  let stop: () => void;
  return new Promise<State>((resolve) => {
    stop = store.subscribe((state) => holds(state) && resolve(state));
  }).finally(() => stop());
}
