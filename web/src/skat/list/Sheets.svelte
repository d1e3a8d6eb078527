<!-- Whichever sheet is open over a list. -->
<script lang="ts">
  import CommentDialog from './CommentDialog.svelte';
  import type { Editor, Open } from './editor';
  import EntryDialog from './EntryDialog.svelte';
  import FaultyDialog from './FaultyDialog.svelte';
  import LineDialog from './LineDialog.svelte';
  import LineMenu from './LineMenu.svelte';
  import PlayersDialog from './PlayersDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import RulesDialog from './RulesDialog.svelte';

  const { editor, open }: { editor: Editor; open: Open | undefined } = $props();
</script>

{#if open?.sheet === 'line'}
  <LineDialog {editor} place={open.place} kind={open.kind} declarer={open.declarer} />
{:else if open?.sheet === 'menu'}
  <LineMenu {editor} place={open.place} />
{:else if open?.sheet === 'entry'}
  <EntryDialog {editor} at={open.at} />
{:else if open?.sheet === 'faulty'}
  <FaultyDialog {editor} at={open.at} />
{:else if open?.sheet === 'comment'}
  <CommentDialog {editor} at={open.at} comment={open.comment} />
{:else if open?.sheet === 'rules'}
  <RulesDialog {editor} />
{:else if open?.sheet === 'players'}
  <PlayersDialog {editor} />
{:else if open?.sheet === 'rename'}
  <RenameDialog {editor} player={open.player} />
{/if}
