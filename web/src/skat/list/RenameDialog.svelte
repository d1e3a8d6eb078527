<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, problemsOf, type Checked } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { t } from '../../words';
  import type { Editor } from './editor';
  import { plainReason } from './wording';

  const { editor, player }: { editor: Editor; player: string } = $props();
  let typed = $state(untrack(() => player));
  const name = $derived(typed.trim());
  const renamed = (text: string): Checked<string> => engine.rename_player(text, player, name);
  const fault = $derived(problemsOf(renamed(editor.text)).map(plainReason)[0]);
</script>

<Dialog title={t('rename-player', { name: player })} close={editor.close}>
  <Form send={() => editor.apply({ deed: 'list-rename', name }, renamed)}>
    <Field label={t('players-new-name')} {fault} bind:typed />
    <button class="primary">{t('save')}</button>
  </Form>
</Dialog>
