<script lang="ts">
  import { untrack } from 'svelte';
  import { engine } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { t } from '../../words';
  import type { Editor } from './editor';

  const { editor, at, comment }: { editor: Editor; at: number; comment: string } = $props();
  let typed = $state(untrack(() => comment));

  function set(wanted: string): void {
    const deed = !comment ? 'list-add' : wanted.trim() ? 'list-replace' : 'list-remove';
    editor.apply({ deed, label: 'entry-comment' }, (text) => engine.comment_list(text, at, wanted));
  }
</script>

<Dialog title={t('entry-comment')} close={editor.close}>
  <Form send={() => set(typed)}>
    <Field label={t('entry-comment')} hideLabel bind:typed />
    <button class="primary">{t('save')}</button>
  </Form>
  {#if comment}<button class="danger" onclick={() => set('')}>{t('delete')}</button>{/if}
</Dialog>
