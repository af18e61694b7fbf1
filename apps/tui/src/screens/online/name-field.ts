import { whyBadName } from '@inarow/session';
import { useEffect, useState } from 'react';
import { GUEST, lastName } from '../../online/name.js';
import { useApp } from '../../ui/app-context.js';
import type { Field } from '../../ui/form.js';

type NameField = Field & {
  readonly value: string;
  /** The name, if the user has changed it. */
  readonly typed: string | undefined;
};

/** The field for the user's name, which starts as the one that they last played under. */
export function useNameField(): NameField {
  const { store } = useApp();
  const [last, setLast] = useState<string | null>(null);
  const [typed, set] = useState<string>();
  useEffect(() => void lastName(store).then(setLast), [store]);
  const value = typed ?? last ?? '';
  return {
    ...{ kind: 'text', label: 'Your name', placeholder: GUEST, value, set },
    typed: typed === undefined ? undefined : nameIn({ value }),
    help: 'What the others will see. No account is needed.',
    problem: (value.trim() && whyBadName(value.trim())) || undefined,
  };
}

export const nameIn = ({ value }: { readonly value: string }): string => value.trim() || GUEST;
