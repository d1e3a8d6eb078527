<script lang="ts">
  import type { TableReport } from '../../engine';
  import { t } from '../../words';
  import CardFace from '../CardFace.svelte';
  import CardRow from '../CardRow.svelte';
  import { SEATS } from '../seats';

  /** `turns` marks the last card as the one that turned the game. */
  const { table, turns }: { table: TableReport; turns: boolean } = $props();
</script>

<section aria-label={t('card-table')}>
  {#each SEATS as seat, index (seat)}
    {const card = $derived(table.trick.find(([player]) => player === seat)?.[1])}
    {const isLast = $derived(card !== undefined && card === table.played.at(-1))}
    <div class={['seat', { due: seat === table.to_move }]}>
      <p class="who">
        <strong>{table.names[index] ?? t(seat)}</strong>
        {#if seat === table.declarer}<span class="badge">{t('declarer')}</span>{/if}
        {#if seat === table.to_move}<span class="unseen">{t('to-play')}</span>{/if}
      </p>
      <p class="hand"><CardRow cards={table.hands[index] ?? []} upright /></p>
      <p class={['trick', { last: isLast, turns: isLast && turns }]}>
        {#if card}<CardFace {card} upright />{/if}
      </p>
    </div>
  {/each}
  <div class="foot small">
    <p>{t(table.dealt_skat ? 'laid-away' : 'the-skat')} <CardRow cards={table.skat} /></p>
    {#if table.dealt_skat}<p>{t('dealt-skat')} <CardRow cards={table.dealt_skat} /></p>{/if}
    {#if table.contract.game !== 'null'}<p>
        {t('points-so-far')} <strong>{table.points.join(' : ')}</strong>
      </p>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.375rem;
    border-radius: 1rem;
    background: var(--table);
    color: #fff;
    container-type: inline-size;
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.25rem;
    padding: 0.375rem;
    border-radius: var(--radius);
  }
  .due {
    background: #0004;
    box-shadow: inset 0 0 0 1px #fffa;
  }
  .who {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hand {
    font-size: 4.3cqi;
  }
  .trick {
    display: flex;
    grid-area: 1 / 2 / 3;
    width: 1.65em;
    height: 2.7em;
    border-radius: 0.3em;
    background: #fff2;
    font-size: 6.6cqi;
  }
  .last {
    outline: 2px solid #fff;
    outline-offset: 2px;
  }
  .turns {
    outline: 4px solid #ffb02e;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.375rem 0.75rem;
    padding: 0.375rem;
  }
</style>
