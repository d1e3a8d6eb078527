// Opens and writes files away from the page, which a large one would freeze.

import init, { call } from './generated/files';
import type { Packed } from './part.svelte';

export interface Request {
  name: string;
  args: Packed[];
}

export type Reply = { result: string } | { error: string };

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await init();
    return { result: call(name, args, () => undefined) };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener('message', (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => postMessage(reply));
});
