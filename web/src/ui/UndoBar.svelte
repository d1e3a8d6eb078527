<!-- Undo and Redo, each with what it would do, always in the same place. -->
<script lang="ts">
  import { nextDeeds, redo, undo, type Action, type Direction } from '../storage/history';
  import { t } from '../words';
  import { wordedFields } from '../words/fields';
  import Icon from './Icon.svelte';

  const { isAlwaysShown, fallback }: { isAlwaysShown: boolean; fallback?: Action } = $props();
  const DIRECTIONS = ['undo', 'redo'] as const;
  const recorded = $derived(nextDeeds());
  const deeds = $derived({ undo: recorded.undo ?? fallback?.deed, redo: recorded.redo });

  function take(direction: Direction): void {
    void (direction === 'undo' ? undo(() => fallback) : redo());
  }

  function caption(direction: Direction): string {
    if (!deeds[direction]) return t(direction);
    const { deed, ...fields } = deeds[direction];
    return t(`${direction}-deed`, { deed: t(`deed-${deed}`, wordedFields(fields)) });
  }

  /** A text field has an undo of its own, and a dialog hides what would change. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    if ((event.target as Element).matches('textarea, input:read-write')) return;
    if (document.querySelector('dialog')) return;
    event.preventDefault();
    take(event.shiftKey ? 'redo' : 'undo');
  }
</script>

<svelte:window {onkeydown} />

{#if isAlwaysShown || deeds.undo || deeds.redo}
  <footer class="undo-bar no-print" data-repeat>
    {#each DIRECTIONS as direction (direction)}
      <button class="plain" disabled={!deeds[direction]} onclick={() => take(direction)}>
        <Icon name={direction} /><span>{caption(direction)}</span>
      </button>
    {/each}
  </footer>
{/if}

<style>
  footer {
    position: fixed;
    inset: auto 0 0;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 18rem));
    justify-content: center;
    padding: 1px 0.25rem max(2px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  button {
    justify-content: flex-start;
    padding: 0 0.375rem;
    font-size: 0.8125rem;
    line-height: 1.1;
    text-align: left;
  }
  button:last-child {
    flex-direction: row-reverse;
    text-align: right;
  }
  /* What is scrolled into view must not end up behind the bar. */
  :global(html) {
    scroll-padding-bottom: 4rem;
  }
</style>
