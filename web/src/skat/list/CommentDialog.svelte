<script lang="ts">
  import { engine } from '../../engine';
  import CommentDialog from '../../ui/CommentDialog.svelte';
  import type { Editor } from './editor';

  const { editor, at, comment }: { editor: Editor; at: number; comment: string } = $props();

  function set(wanted: string): void {
    const deed = !comment ? 'list-add' : wanted.trim() ? 'list-replace' : 'list-remove';
    editor.apply({ deed, label: 'entry-comment' }, (text) => engine.comment_list(text, at, wanted));
  }
</script>

<CommentDialog {comment} {set} close={editor.close} />
