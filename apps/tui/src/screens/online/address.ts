import type { Field } from '../../ui/form.js';

/** The field for a server's address. */
export const addressField = (
  value: string,
  problem: string | undefined,
  set: (value: string) => void,
): Field & { readonly kind: 'text' } => ({
  ...{ kind: 'text', label: 'Its address', placeholder: 'type or paste it', value, problem, set },
  help: 'Such as https://example.org/games/. Whoever runs inarow serve can tell you.',
});
