<script lang="ts">
  import type { ReviewReport } from '../../engine';
  import { t } from '../../words';
  import { forecastText } from '../../words/skat';
  import CardFace from '../CardFace.svelte';

  interface Props {
    review: ReviewReport;
    at: number;
    show: (count: number) => void;
  }
  const { review, at, show }: Props = $props();
</script>

{#each review.moves as { turns, trick, card }, index (index)}
  {#if turns}
    <button class="to-card" onclick={() => show(index + 1)}>
      {t('turned-in-trick', { trick })}
      <CardFace {card} />
    </button>
  {/if}
{/each}
{#if review.turning_move === null}<p>{t('never-turned')}</p>{/if}
<div role="group" aria-label={t('the-play')}>
  {#each review.moves as move, index (index)}
    <button
      class={{ costly: move.better.length > 0, turning: move.turns }}
      aria-current={index === at ? 'step' : undefined}
      onclick={() => show(index + 1)}
    >
      <CardFace card={move.card} />
      {forecastText(move.after)}
      {#if move.turns}<span class="mark" role="img" aria-label={t('turns-game')}>!</span>{/if}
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
  div button {
    flex-wrap: wrap;
    gap: 0 0.375rem;
    padding-inline: 0;
    border-color: var(--line);
    font-weight: 400;
  }
  div .costly {
    background: var(--accent-soft);
    font-weight: 700;
  }
  div .turning,
  .to-card {
    border: 2px solid var(--series-1);
  }
  [aria-current] {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .mark {
    position: absolute;
    inset: -0.4rem -0.25rem auto auto;
    width: 1.1rem;
    border-radius: 50%;
    background: var(--series-1);
    color: var(--panel);
    font-size: 0.8125rem;
    font-weight: 700;
  }
  .blame {
    width: 100%;
  }
</style>
