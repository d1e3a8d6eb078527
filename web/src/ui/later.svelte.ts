import { untrack } from 'svelte';

/** A value that follows one frame behind, for what need not hold up the answer to a tap. */
export function later<T>(read: () => T): { readonly value: T } {
  let value = $state.raw(untrack(read));
  $effect(() => {
    const next = read();
    requestAnimationFrame(() => setTimeout(() => (value = next)));
  });
  return {
    get value() {
      return value;
    },
  };
}
