<script lang="ts">
  import type { Scores } from '../engine';
  import Chart from '../ui/Chart.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import { decimal, t } from '../words';

  const { scores }: { scores: Scores } = $props();
  const ranked = $derived(scores.players.toSorted((a, b) => a.place - b.place));
  const name = (index: number): string => scores.players[index]?.name ?? '';
  const money = (cents: number): string => decimal(cents / 100, 2);
  const number = (value: number): string => String(value).replace('-', '−');

  const lines = $derived(
    scores.players.map(({ name }, index) => {
      let total = 0;
      const after = scores.games.map(
        (game) => (total = game.totals.find(([it]) => it === index)?.[1] ?? total),
      );
      return { name, values: [0, ...after] };
    }),
  );
  const ticks = $derived.by(() => {
    const values = lines.flatMap((line) => line.values);
    const [low, high] = [
      values.reduce((a, b) => Math.min(a, b), 0),
      values.reduce((a, b) => Math.max(a, b), 0),
    ];
    // A round step keeps the labels apart.
    const step = 50 * Math.ceil((high - low + 1) / 300);
    return [step * Math.floor(low / step), 0, step * Math.ceil(high / step)];
  });
</script>

<div class="stack">
  <section class="panel lazy">
    <h2>{t('standings')}</h2>
    <Scroller label={t('standings')}>
      <table>
        <thead>
          <tr>
            <th>{t('column-name')}</th><th>
              {t(`scoring-${scores.scoring.name}`, { ...scores.scoring })}
            </th><th>{t('column-points')}</th><th>{t('column-won-lost')}</th>
          </tr>
        </thead>
        <tbody>
          {#each ranked as player (player.name)}
            <tr>
              <th scope="row">{player.place}.&nbsp;{player.name}</th><td>
                <strong>{number(player.score)}</strong>
              </td><td>{number(player.points)}</td><td>{player.won}/{player.lost}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
    {#if scores.losers.length > 0}<p class="notice">
        {t('buys-round', { name: scores.losers.map(name).join(', ') })}
      </p>{/if}
  </section>
  {#if scores.payments.length > 0 || ranked.some((it) => it.fees_cents)}
    <section class="panel lazy">
      <h2>{t('who-pays')}</h2>
      <table>
        <tbody>
          {#each scores.payments as { from, to, amount }, index (index)}
            <tr>
              <td>{t('pays', { from: name(from), to: name(to) })}</td><td>
                <strong>{money(amount)}</strong>
              </td>
            </tr>
          {/each}
          {#each ranked as { name, fees_cents } (name)}
            {#if fees_cents}<tr>
                <td>{t('pays-kitty', { name })}</td><td><strong>{money(fees_cents)}</strong></td>
              </tr>{/if}
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
  {#if scores.games.length > 1}
    <section class="panel lazy">
      <h2>{t('running-points')}</h2>
      <Chart label={t('running-points')} {lines} {ticks} format={number} />
    </section>
  {/if}
</div>

<style>
  @media screen {
    tbody th {
      max-width: 28vw;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
