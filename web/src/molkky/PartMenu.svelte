<!-- What can be done to a whole set or Mölkkout. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { amend, removeLine } from './edits';
  import type { Open } from './open';
  import { partName } from './words';

  interface Props {
    id: string;
    line: number;
    set: number | null;
    hasRivals: boolean;
    open: Open;
    close: () => void;
  }
  const { id, line, set, hasRivals, open, close }: Props = $props();
  const part = $derived(partName(set));

  /** It starts empty, and the pad takes its throws. */
  function putBefore(kind: 'set' | 'molkkout'): void {
    const deed = { deed: `insert-${kind}` };
    void amend(id, deed, { edit: 'insert', at: line, line: { kind, marks: [] } });
  }

  function remove(): void {
    const deed = set === null ? { deed: 'remove-molkkout' } : { deed: 'remove-set', number: set };
    void removeLine(id, deed, line);
  }
</script>

<Dialog title={part} {close}>
  {#if set !== null && hasRivals}
    <button onclick={() => open({ sheet: 'order', before: line, part })}>
      {t('throwing-order')}
    </button>
  {/if}
  <button onclick={() => open({ sheet: 'lineup', before: line, part })}>{t('lineup')}</button>
  <button onclick={() => putBefore('set')}>{t('set-before')}</button>
  {#if set !== null && hasRivals}
    <button onclick={() => putBefore('molkkout')}>{t('molkkout-before')}</button>
  {/if}
  <button class="danger" onclick={remove}>{t('remove', { name: part })}</button>
</Dialog>
