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

/** Resolves as `pending` does, or to null if the state of a host changes first. */
export function unlessChanged<State, Value>(
  store: Store<State> & { readonly state: State },
  pending: Promise<Value>,
): Promise<Value | null> {
  const before = store.state;
  let stop: () => void;
  const changed = new Promise<null>((resolve) => {
    stop = store.subscribe((state) => state !== before && resolve(null));
  });
  return Promise.race([pending, changed]).finally(() => stop());
}
