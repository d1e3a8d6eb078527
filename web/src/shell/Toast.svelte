<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { toast } from './toast.svelte';

  const shown = $derived(toast.current);
</script>

<div class="toasts no-print" role="status">
  {#if shown}
    <div class="toast">
      {#if 'problems' in shown}
        <p>{shown.problems.map(reason).join(' ')}</p>
      {:else}
        <p>{t(shown.message, shown.args)}</p>
      {/if}
      <button aria-label={t('close')} onclick={() => toast.dismiss()}><Icon name="close" /></button>
    </div>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    /* Above Undo and Redo. */
    inset: auto 0.75rem calc(3.5rem + env(safe-area-inset-bottom));
    z-index: 1;
    pointer-events: none;
  }
  .toast {
    display: flex;
    align-items: center;
    max-width: 32rem;
    margin: auto;
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    pointer-events: auto;
  }
  p {
    flex: 1;
    padding-block: 0.5rem;
  }
  button {
    border: none;
    background: none;
    color: inherit;
  }
</style>
