<!-- What can be done with any good line. -->
<script lang="ts">
  import { t } from '../../words';
  import type { Editor } from './editor';

  const { editor, at }: { editor: Editor; at: number } = $props();

  function editComment(): void {
    const says = editor.list.asides.findLast((aside) => aside.line === at)?.says;
    editor.show({ sheet: 'comment', at, comment: says?.kind === 'comment' ? says.text : '' });
  }
</script>

<div class="chips">
  <button onclick={() => editor.show({ sheet: 'menu', place: { edit: 'insert', at } })}>
    {t('entry-insert')}
  </button>
  <button onclick={editComment}>{t('entry-comment')}</button>
  <button class="danger" onclick={() => editor.remove(at)}>{t('delete')}</button>
</div>
