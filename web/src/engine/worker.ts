// Runs the slow calls, away from the taps.

import init, { call } from './generated/slow';
import type { Packed } from './part.svelte';

export interface Request {
  ticket: number;
  name: string;
  args: Packed[];
}

export type Reply = { ticket: number } & (
  { done: number } | { result: string } | { error: string }
);

let ready: Promise<unknown> | undefined;

async function answer({ ticket, name, args }: Request): Promise<Reply> {
  let told = 0;
  const progress = (done: number): void => {
    if (done - told < 0.01) return;
    told = done;
    postMessage({ ticket, done } satisfies Reply);
  };
  try {
    await (ready ??= init());
    return { ticket, result: call(name, args, progress) };
  } catch (error) {
    return { ticket, error: String(error) };
  }
}

addEventListener('message', (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => postMessage(reply));
});
