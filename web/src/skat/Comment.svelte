<script lang="ts">
  import type { MoveReport } from '../engine';
  import { decimal, t } from '../words';
  import { cardName, forecastText } from '../words/skat';
  import CardFace from './CardFace.svelte';
  import CardRow from './CardRow.svelte';

  const { move }: { move: MoveReport } = $props();
  const best = $derived(move.better.filter(({ after }) => after === move.better[0]?.after));
  const gain = (value: number, margin: number): string =>
    (value > 0 ? '+' : '') +
    decimal(value, 1) +
    (margin > 0 ? `\u00a0±\u00a0${decimal(margin, 1)}` : '');
</script>

<p>
  <CardFace card={move.card} />

  {#if best.length === 0}{t('costs-nothing')}
  {:else if typeof move.after === 'number'}{t('costs-points', { count: move.cost })}{/if}
  {#if move.turns}<span class="badge">{t('turns-game')}</span>{/if}
  {t('value-after', { value: forecastText(move.after) })}
</p>
{#if best[0]}
  <p>
    {t('better')}
    <CardRow cards={best.map(({ card }) => card)} /> ({forecastText(best[0].after)})
  </p>
{/if}
{#if move.hindsight}
  {const { blame, rival, chance_gain, points_gain } = $derived(move.hindsight)}
  <p>
    <strong>{t(`blame-${blame}`)}.</strong>
    {t('hindsight', {
      card: cardName(rival),
      chance: gain(100 * chance_gain.value, 100 * chance_gain.margin),
      samples: chance_gain.samples,
    })}
    {#if points_gain}{t('hindsight-points', {
        points: gain(points_gain.value, points_gain.margin),
      })}{/if}
  </p>
{/if}
