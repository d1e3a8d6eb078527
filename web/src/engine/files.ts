// The calls that read and write files. The first one loads their part, in a worker.

import type { Reply, Request } from './files.worker';
import FilesWorker from './files.worker?worker';
import type { Parts } from './generated/types';
import { pack } from './part.svelte';

type Later<Call> = Call extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Result>
  : never;
type Files = { [Name in keyof Parts['files']]: Later<Parts['files'][Name]> };

/** WebAssembly gives no memory back, so a worker that has nothing to do is soon ended. */
const IDLE_MILLISECONDS = 20_000;

let worker: Worker | undefined;
let idleTimer: number | undefined;
let queue: Promise<unknown> = Promise.resolve();

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

async function ask(request: Request): Promise<unknown> {
  clearTimeout(idleTimer);
  const reply = await new Promise<Reply>((resolve) => {
    worker ??= new FilesWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = (event) => resolve({ error: event.message || event.type });
    worker.postMessage(request);
  });
  if ('error' in reply) {
    stop();
    throw new Error(reply.error);
  }
  idleTimer = window.setTimeout(stop, IDLE_MILLISECONDS);
  return JSON.parse(reply.result);
}

export const files = new Proxy({} as Files, {
  get:
    (_, name: string) =>
    (...args: unknown[]): Promise<unknown> => {
      const request = { name, args: args.map(pack) };
      const answer = queue.then(() => ask(request));
      queue = answer.catch(() => undefined);
      return answer;
    },
});
