<script lang="ts">
  import { untrack } from 'svelte';
  import { engine } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import { t } from '../../words';
  import type { Editor } from './editor';
  import RuleFields from './RuleFields.svelte';

  const { editor }: { editor: Editor } = $props();
  let rules = $state(untrack(() => engine.stored_header(editor.text).rules));
</script>

<Dialog title={t('house-rules')} close={editor.close}>
  <Form send={() => editor.changeHeader('house-rules', { rules })}>
    <RuleFields bind:rules />
    <p class="muted small">{t('rules-for-whole-list')}</p>
    <button class="primary">{t('save')}</button>
  </Form>
</Dialog>
