<script lang="ts">
  import type { Snippet } from 'svelte';
  import { engine, type Mark } from '../engine';
  import { resetBy } from '../ui/reset';
  import { t } from '../words';
  import Formation from './Formation.svelte';

  const { text, note, extras }: { text: string; note: (mark: Mark) => void; extras: Snippet } =
    $props();
  let fallen: number[] = $derived(resetBy(text, []));
  const [mark, points] = $derived(engine.mark_for_pins(fallen));
</script>

<Formation label={t('fallen-pins')} bind:pins={fallen} />
<div class="row">
  <button class="primary grow" onclick={() => note(mark)}>{t('note-points', { points })}</button>
  {@render extras()}
</div>
