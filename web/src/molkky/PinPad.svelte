<script lang="ts">
  import type { Snippet } from 'svelte';
  import { engine, valueOf } from '../engine';
  import { resetBy } from '../ui/reset';
  import { t } from '../words';
  import Formation from './Formation.svelte';

  const { text, note, extras }: { text: string; note: (mark: string) => void; extras: Snippet } =
    $props();
  let fallen: number[] = $derived(resetBy(text, []));
  const mark = $derived(fallen.join('+') || 'x');
  const points = $derived(valueOf(engine.points_of(mark)) ?? 0);
</script>

<Formation label={t('fallen-pins')} bind:pins={fallen} />
<div class="row">
  <button class="primary grow" onclick={() => note(mark)}>{t('note-points', { points })}</button>
  {@render extras()}
</div>
