// The calls that read and write files. The first one loads their part.

import * as bindings from './generated/files';
import type { Parts } from './generated/types';
import { Part } from './part.svelte';

type Later<Call> = Call extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Result>
  : never;
type Files = { [Name in keyof Parts['files']]: Later<Parts['files'][Name]> };

const part = new Part(bindings);

export const files = new Proxy({} as Files, {
  get:
    (_, name: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      await part.load();
      return part.call(name, args);
    },
});
