<script lang="ts">
  import { engine, type Entry, type GameForm, type ListView } from '../engine';
  import Faults from '../ui/Faults.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import { stepText } from '../words/skat';
  import LineField from './LineField.svelte';

  interface Props {
    view: ListView;
    text: string;
    at: number;
    change: (entry: Entry, form: GameForm) => void;
    put: (line: string | null) => void;
    close: () => void;
  }
  const { view, text, at, change, put, close }: Props = $props();
  const entry = $derived(view.scores.games.find((it) => it.line === at));
  const form = $derived(entry?.note ? engine.game_form(entry.note) : null);
  const who = $derived(entry?.players.map((index) => view.scores.players[index]?.name).join(', '));
</script>

<Dialog title={entry ? who || t('passed') : t('edit-line')} {close}>
  {#if entry && entry.steps.length > 0}
    <ol class="panel" aria-label={t('explanation')}>
      {#each entry.steps as step, index (index)}<li>{stepText(step)}</li>{/each}
    </ol>
  {/if}
  <Faults
    mild
    texts={[...view.problems, ...view.warnings].filter((it) => it.line === at).map(reason)}
  />
  {#if entry && form}<button class="primary" onclick={() => change(entry, form)}>
      {t('change-game')}
    </button>{/if}
  <LineField {text} {at} line={view.lines[at - 1] ?? ''} {put} />
  <button class="danger" onclick={() => put(null)}>{t('delete-line')}</button>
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
