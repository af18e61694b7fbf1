import { capitalised } from '@inarow/session';
import type { Reply } from '@inarow/session/remote';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useApp, type App } from '../../ui/app-context.js';
import { exportTo } from '../history/export-to.js';

/** The answer to a request, which is asked anew whenever `subject` changes. Undefined until it comes. */
export function useAnswer<Value>(
  subject: string,
  ask: () => Promise<Reply<Value>> | null,
): { value: Value | undefined; problem: string | undefined } {
  const [heard, setHeard] = useState<{ subject: string; reply: Reply<Value> }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    void askNow()?.then((reply) => isWanted && setHeard({ subject, reply }));
    return () => void (isWanted = false);
  }, [subject]);
  const reply = heard?.subject === subject ? heard.reply : undefined;
  return {
    value: reply?.ok ? reply.value : undefined,
    problem: reply?.ok === false ? capitalised(reply.error.message) : undefined,
  };
}

type Request = <Value>(send: () => Promise<Reply<Value>>, then?: (value: Value) => unknown) => void;

/** Sends one request at a time, and tells a refusal. `then` runs only if the screen is still open. */
export function useRequest(): Request {
  const { tell } = useApp();
  const isOpen = useRef(true);
  const isBusy = useRef(false);
  useEffect(() => () => void (isOpen.current = false), []);
  return (send, then) => {
    if (isBusy.current) return;
    isBusy.current = true;
    void send().then((reply) => {
      isBusy.current = false;
      if (!reply.ok) tell(capitalised(reply.error.message));
      else if (isOpen.current) then?.(reply.value);
    });
  };
}

/** Writes a server's records to the current folder, and tells what came of it. */
export async function saveRecords({ tell }: App, stem: string, text: string): Promise<void> {
  if (text.trim() === '') return tell('No game has been finished yet.');
  const notice = await exportTo(`${stem}.inarow`, text);
  tell(notice.text, notice.tone);
}
