<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../words';
  import Dialog from './Dialog.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';

  interface Props {
    /** Empty for a new one. */
    comment: string;
    /** An empty text removes it. */
    set: (text: string) => unknown;
    close: () => void;
  }
  const { comment, set, close }: Props = $props();
  let typed = $state(untrack(() => comment));
</script>

<Dialog title={t('entry-comment')} {close}>
  <Form send={() => set(typed)}>
    <Field label={t('entry-comment')} hideLabel bind:typed />
    <button class="primary">{t('save')}</button>
  </Form>
  {#if comment}<button class="danger" onclick={() => set('')}>{t('delete')}</button>{/if}
</Dialog>
