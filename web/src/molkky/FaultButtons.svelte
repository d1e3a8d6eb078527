<script lang="ts">
  import type { Mark, EditableMatch } from '../engine';
  import { t } from '../words';
  import { markName } from './words';

  interface Props {
    note: (mark: Mark, side?: number) => void;
    /** With the match, also what concerns others than the side that is due. */
    match?: EditableMatch;
  }
  const { note, match }: Props = $props();
</script>

{#snippet choice(mark: Mark, name: string, side?: number)}
  <button onclick={() => note(mark, side)}>
    {name}<span class="muted small">{t(`mark-${mark}-help`)}</span>
  </button>
{/snippet}

{#each ['F', 'W', 'D', 'A', 'S', ...(match ? ['T'] : [])] as mark (mark)}
  {@render choice(mark, markName(mark))}
{/each}
{#each match?.sides ?? [] as side, index (index)}
  {#if side.name !== match?.next}{@render choice('O', `${markName('O')}: ${side.name}`, index)}{/if}
{/each}

<style>
  button {
    flex-direction: column;
    align-items: start;
    gap: 0;
    text-align: left;
  }
  span {
    font-weight: 400;
  }
</style>
