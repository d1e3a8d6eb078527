<script lang="ts">
  import type { ReviewReport } from '../engine';
  import { t } from '../words';
  import { forecastText } from '../words/skat';
  import CardFace from './CardFace.svelte';

  interface Props {
    review: ReviewReport;
    at: number;
    show: (count: number) => void;
  }
  const { review, at, show }: Props = $props();
</script>

<div role="group" aria-label={t('the-play')}>
  {#each review.moves as move, index (index)}
    {const isTurning = $derived(index === review.turning_move)}
    <button
      class={{ costly: move.better.length > 0, turning: isTurning }}
      aria-current={index === at ? 'step' : undefined}
      onclick={() => show(index + 1)}
    >
      <CardFace card={move.card} />
      {forecastText(move.after)}
      {#if isTurning}<span role="img" aria-label={t('turns-game')}>!</span>{/if}
      {#if move.hindsight}<span class="blame small">{t(`blame-${move.hindsight.blame}`)}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem;
  }
  button {
    flex-wrap: wrap;
    gap: 0 0.375rem;
    padding-inline: 0;
    border-color: var(--line);
    font-weight: 400;
  }
  .costly {
    background: var(--accent-soft);
    font-weight: 700;
  }
  .turning {
    border: 3px solid var(--series-1);
  }
  [aria-current] {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .blame {
    width: 100%;
  }
</style>
