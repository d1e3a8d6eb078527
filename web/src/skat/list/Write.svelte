<!-- The button that writes a line, or else the reason why that line cannot stand. -->
<script lang="ts">
  import { problemsOf, valueOf, type ListLine } from '../../engine';
  import Faults from '../../ui/Faults.svelte';
  import { signed, t } from '../../words';
  import type { Pen } from './editor';
  import { plainReason } from './wording';

  /** There is no line while the form is incomplete. */
  const { pen, line }: { pen: Pen; line: ListLine | undefined } = $props();
  const tried = $derived(line && pen.preview(line));
  const score = $derived(valueOf(tried)?.entry?.score);
</script>

<Faults mild texts={problemsOf(tried).map(plainReason)} />
<button class="primary" disabled={!valueOf(tried)} onclick={() => line && pen.write(line)}>
  {t('note')}
  {score ? signed(score) : ''}
</button>
