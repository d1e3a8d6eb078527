import { untrack } from 'svelte';
import { store } from '../storage/store.svelte';
import type { Parts } from './generated/types';
import { Job } from './job.svelte';

type Slow = Parts['slow'];

/**
 * A slow call that the user asks for. Its answer shows only while the inputs are those that it was
 * asked with. These are stored, and the library draws the same samples each time, so the same screen
 * gives the same answer after a restart.
 */
export class Question<Name extends keyof Slow> {
  readonly #job: Job<Name>;
  readonly #setting: string;
  readonly #inputs: string;
  readonly isAsked: boolean;

  /** `setting` names the place where the inputs that were last asked about are kept. */
  constructor(name: Name, setting: string, inputs: () => Parameters<Slow[Name]>) {
    this.#job = new Job(name);
    this.#setting = setting;
    this.#inputs = $derived(JSON.stringify(inputs()));
    this.isAsked = $derived(store.setting(setting) === this.#inputs);
    $effect(() => {
      if (!this.isAsked) return;
      const args = JSON.parse(this.#inputs) as Parameters<Slow[Name]>;
      untrack(() => this.#job.run(...args));
      return () => this.#job.clear();
    });
  }

  get answer(): ReturnType<Slow[Name]> | undefined {
    return this.isAsked ? this.#job.result : undefined;
  }

  /** The share that is done, while it runs. */
  get done(): number | undefined {
    return this.#job.done;
  }

  get error(): string | undefined {
    return this.#job.error;
  }

  ask(): void {
    void store.write((draft) => draft.set(this.#setting, this.#inputs));
  }

  cancel(): void {
    void store.write((draft) => draft.set(this.#setting, ''));
  }

  retry(): void {
    this.#job.retry();
  }
}
