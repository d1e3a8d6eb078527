<script lang="ts">
  import { engine, type EditableList, type ListEdit, type Note } from '../engine';
  import Faults from '../ui/Faults.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { stepText } from '../words/skat';
  import LineField from './LineField.svelte';

  interface Props {
    list: EditableList;
    text: string;
    at: number;
    change: (at: number, declarer: string, note: Note) => void;
    make: (edit: ListEdit) => void;
    close: () => void;
  }
  const { list, text, at, change, make, close }: Props = $props();
  const entry = $derived(list.games.find((it) => it.line === at));
  const line = $derived(engine.list_line(text, at));
  const problems = $derived([...list.errors, ...list.warnings].filter((it) => it.line === at));
</script>

<Dialog title={entry ? entry.players.join(', ') || t('passed') : t('edit-line')} {close}>
  {#if entry?.steps?.length}
    <ol class="panel" aria-label={t('explanation')}>
      {#each entry.steps as step, index (index)}<li>{stepText(step)}</li>{/each}
    </ol>
  {/if}
  <Faults mild texts={problems.map(reason)} />
  {#if line?.kind === 'game'}
    <button
      class="primary"
      onclick={() => change(at, entry?.players[0] ?? line.declarer, line.note)}
    >
      {t('change-game')}
    </button>
  {/if}
  <LineField {text} {at} line={list.lines[at - 1] ?? ''} {make} />
  <button class="danger" onclick={() => make({ edit: 'remove', at })}>{t('delete-line')}</button>
</Dialog>

<style>
  ol {
    list-style: none;
    line-height: 1.6;
  }
  li:last-child {
    margin-top: 0.25rem;
    border-top: 1px solid var(--line);
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
