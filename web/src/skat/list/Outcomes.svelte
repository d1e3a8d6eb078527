<!-- Lost and Won, each with the entry that it gives. -->
<script lang="ts">
  import { problemsOf, valueOf } from '../../engine';
  import type { Checked, Entry, ListLine, Problem } from '../../engine';
  import Faults from '../../ui/Faults.svelte';
  import { signed, t } from '../../words';
  import type { Pen } from './editor';
  import { plainReason } from './wording';

  interface Props {
    pen: Pen;
    /** There is no line while the form is incomplete. */
    lineFor: (won: boolean) => Checked<ListLine> | undefined;
  }
  const { pen, lineFor }: Props = $props();

  interface Outcome {
    line?: ListLine;
    entry?: Entry | null;
    problems: Problem[];
  }

  function tryOutcome(won: boolean): Outcome {
    const checked = lineFor(won);
    const line = valueOf(checked);
    const preview = line && pen.preview(line);
    return { line, entry: valueOf(preview)?.entry, problems: problemsOf(preview ?? checked) };
  }

  const lost = $derived(tryOutcome(false));
  const won = $derived(tryOutcome(true));
  /** Such a game is lost however the play went. */
  const overbid = $derived(
    (won.entry ?? lost.entry)?.steps.find(
      (it) => it.step === 'overbid' || it.step === 'null-below-bid',
    ),
  );
  const buttons = $derived([
    { message: 'lost', ...(lost.entry || !overbid ? lost : won) },
    { message: 'won', ...(overbid ? { line: undefined, entry: undefined } : won) },
  ]);
</script>

<div class="stack pinned">
  <Faults mild texts={overbid ? [t('overbid-is-lost', { bid: overbid.bid })] : []} />
  <Faults texts={won.entry || lost.entry ? [] : won.problems.map(plainReason)} />
  <div class="even">
    {#each buttons as { message, line, entry } (message)}
      <button
        class={message === 'won' ? 'primary' : 'danger'}
        disabled={!entry}
        onclick={() => line && pen.write(line)}
      >
        {t(message)}
        {entry ? signed(entry.score) : ''}
      </button>
    {/each}
  </div>
</div>

<style>
  button {
    min-height: 3.5rem;
    font-size: 1.1rem;
  }
</style>
