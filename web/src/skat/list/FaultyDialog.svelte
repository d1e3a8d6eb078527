<!-- A line that cannot stand. It is quoted, and can be retyped, or replaced by way of the buttons. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, problemsOf, type ListEdit } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { t } from '../../words';
  import type { Editor } from './editor';
  import { faultText } from './wording';

  const props: { editor: Editor; at: number } = $props();
  const { editor, at } = untrack(() => props);

  let typed = $state(editor.list.asides.find((aside) => aside.line === at)?.text ?? '');
  const edit: ListEdit = $derived({ edit: 'typed', at, text: typed });
  const problems = $derived(problemsOf(engine.preview_list(editor.text, edit)));
</script>

<Dialog title={t('fix-line')} close={editor.close}>
  <Form send={() => editor.make(edit, { deed: 'list-replace', label: 'entry-faulty' })}>
    <Field label={t('as-text')} fault={problems.map(faultText)[0]} bind:typed />
    <button class="primary">{t('save')}</button>
  </Form>
  <div class="chips">
    {#if !editor.list.next_seats && editor.list.games.length === 0}
      <button onclick={() => editor.show({ sheet: 'players' })}>{t('list-players')}</button>
    {:else}
      <button onclick={() => editor.show({ sheet: 'menu', place: { edit: 'replace', at } })}>
        {t('replace-line')}
      </button>
    {/if}
    <button class="danger" onclick={() => editor.remove(at)}>{t('delete')}</button>
  </div>
</Dialog>
