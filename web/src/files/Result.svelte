<!-- Where a list or a match stands, in brief. -->
<script lang="ts">
  import { engine } from '../engine';
  import type { Stored } from '../storage/schema';
  import { t } from '../words';
  import Summary from './Summary.svelte';

  const { entry }: { entry: Stored } = $props();
  const MOST_SHOWN = 12;

  function standings({ kind, text }: Stored): { name: string; figures: number[] }[] {
    if (kind === 'list') {
      return engine
        .referee_list(text)
        .players.map(({ name, score }) => ({ name, figures: [score] }));
    }
    if (kind !== 'match') return [];
    const { sides, sets } = engine.referee_match(text);
    return sides.map(({ name }, side) => ({
      name,
      figures: sets.slice(-MOST_SHOWN).map((set) => set.sides[side]?.score ?? 0),
    }));
  }

  const rows = $derived(standings(entry));
</script>

<Summary {entry} />
<dl>
  {#each rows.slice(0, MOST_SHOWN) as { name, figures }, index (index)}
    <div class="row">
      <dt class="grow">{name}</dt>
      <dd>{figures.join(' · ').replaceAll('-', '−')}</dd>
    </div>
  {/each}
</dl>
{#if rows.length > MOST_SHOWN}
  <p class="muted small">{t('and-more', { count: rows.length - MOST_SHOWN })}</p>
{/if}
