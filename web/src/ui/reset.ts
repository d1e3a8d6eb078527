/**
 * For `let state = $derived(resetBy(text, start))`: state that can be assigned to, and that starts
 * afresh when the text changes, since it was meant for the old one.
 */
export function resetBy<T>(_text: string, start: T): T {
  return start;
}
