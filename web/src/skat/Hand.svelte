<script lang="ts">
  import { engine, type Bid } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { choice, pack, PACKS } from '../storage/settings';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import Progress from '../ui/Progress.svelte';
  import { signed, t } from '../words';
  import { chanceText, contractName } from '../words/skat';
  import BidField from './BidField.svelte';
  import CardPicker from './CardPicker.svelte';
  import CardRow from './CardRow.svelte';
  import { pile, SEATS, TABS } from './choices';

  const hand = pile('skat-hand');
  const seat = choice('skat-seat', SEATS);
  const cards = $derived(hand.value);
  const count = $derived(cards.length);
  const decision = $derived(engine.decision_with(cards));
  const hasSkat = $derived(decision === 'declaration');
  let bid = $state<Bid | null>(null);
  const job = new Job('advise');
  const question = $derived([cards, seat.value, hasSkat ? bid : null] as const);
  const advice = $derived(job.result);

  $effect(() => {
    void question;
    return () => job.clear();
  });
</script>

<Page title={t('skat')} up="/" tabs={TABS} wide>
  <div class="stack columns">
    <div class="stack">
      <div class="row">
        <p class="grow" aria-live="polite">
          <strong class="points">
            {t('card-points', { count: engine.count_cards(cards).points })}
          </strong>
          <span class="muted">{t('cards', { count })}</span>
        </p>
        <button disabled={count === 0} onclick={() => hand.change({ deed: 'clear' }, () => [])}>
          {t('clear')}
        </button>
      </div>
      <CardPicker picked={cards} toggle={hand.toggle} />
      <Choice
        label={t('pack')}
        hideLabel
        options={PACKS}
        name={(it) => t(`pack-${it}`)}
        bind:value={pack.value}
      />
    </div>
    <section class="panel stack">
      <h2>{t('advice')}</h2>
      <Choice label={t('your-seat')} options={SEATS} name={(it) => t(it)} bind:value={seat.value} />
      {#if hasSkat}<BidField bind:bid />{/if}
      {#if job.done === undefined && !advice}
        <button class="primary" disabled={decision === null} onclick={() => job.run(...question)}>
          {t(hasSkat ? 'advise-twelve' : 'advise-ten')}
        </button>
      {/if}
      <Progress {job} />
      {#if advice}
        <p class="points" role="status">
          <strong>
            {advice.max_bid
              ? t('bid-up-to', { bid: advice.max_bid })
              : t(hasSkat ? 'no-game-pays' : 'pass')}
          </strong>
        </p>
        <table>
          <thead>
            <tr>
              <th>{t('game')}</th><th>{t('win-chance')}</th><th>{t('expected-score')}</th><th>
                {t('up-to')}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each advice.games.slice(0, 6) as game, index (index)}
              <tr>
                <td>
                  <strong>{contractName(game)}</strong>
                  {#if game.discard}<br /><span class="small">
                      {t('lay-away')}
                      <CardRow cards={game.discard} />
                    </span>{/if}
                </td>
                <td>
                  {chanceText(game.win_chance, game.margin)}<br /><span class="muted small">
                    {t('samples', { count: game.samples })}
                  </span>
                </td>
                <td>{signed(Math.round(game.score.value))}</td>
                <td>{game.max_bid || '–'}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <p class="muted small">{t(advice ? 'advice-caveat' : 'advice-help')}</p>
    </section>
  </div>
</Page>

<style>
  .points {
    margin-right: 0.25rem;
    font-size: 1.35rem;
  }
</style>
