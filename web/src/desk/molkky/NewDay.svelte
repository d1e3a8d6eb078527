<script lang="ts">
  import { problemsOf, valueOf, type MolkkyTournamentHeader } from '../../engine';
  import { desk } from '../../engine/desk';
  import { readDrafts } from '../../molkky/ways';
  import { goOnceStored } from '../../shell/router.svelte';
  import { isoDay } from '../../storage/day';
  import { add } from '../../storage/documents';
  import { newId } from '../../storage/draft';
  import { store } from '../../storage/store.svelte';
  import Faults from '../../ui/Faults.svelte';
  import Form from '../../ui/Form.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { reasonFor } from '../../words/problems';
  import Entrants, { entrantsIn } from '../Entrants.svelte';
  import { MolkkyDay } from './day';
  import { entrantsOf, ruleDrafts, suitedTo } from './plan';
  import PlanFields from './PlanFields.svelte';

  const last = store
    .all('molkky-tournament')
    .map((entry) => new MolkkyDay(entry))
    .findLast((it) => !it.faults[0]);
  const blank = {
    ...desk.enter_sides(null, []),
    date: isoDay(Date.now()),
    seed: newId(),
    third_place: true,
  };

  let header = $state<MolkkyTournamentHeader>(blank);
  let drafts = $state(ruleDrafts(blank));
  let typed = $state('');
  const entered = $derived(desk.enter_sides(header, valueOf(entrantsIn(typed)) ?? []));
  const usual = $derived(suitedTo(entered.sides.length));
  const whole = $derived<MolkkyTournamentHeader>({
    ...entered,
    title: header.title?.trim() || null,
    pools: header.pools ?? usual.pools,
    advance: header.advance ?? usual.advance,
    lanes: header.lanes ?? usual.lanes,
    rules: readDrafts(drafts).rules,
  });
  const forecast = $derived(desk.molkky_forecast(whole));
  const plan = $derived(valueOf(forecast));

  async function start(): Promise<void> {
    const text = valueOf(desk.new_molkky_day(whole));
    if (text) await goOnceStored(add('molkky-tournament', text), true);
  }
</script>

<Page title={t('new-molkky-tournament')} up="/desk">
  <Form send={start}>
    <section class="panel stack">
      <h2>{t('desk-sides')}</h2>
      <Entrants
        help="type-sides"
        bind:typed
        taken={header.sides.map((it) => it.name)}
        add={(entrants) => (header = desk.enter_sides(header, entrants))}
        remove={(name) => (header.sides = header.sides.filter((it) => it.name !== name))}
        lastTime={last && { title: last.title, entrants: entrantsOf(last.header) }}
      />
    </section>
    <section class="panel stack"><PlanFields bind:header bind:drafts {usual} /></section>
    <Faults texts={whole.sides.length > 0 ? problemsOf(forecast).map(reasonFor) : []} />
    {#if plan}
      <div class="notice" role="status">
        <p><strong>{t('field-sides', { count: whole.sides.length })}</strong></p>
        {#if plan.pools.length > 0}
          <p>
            {t('forecast-pools', {
              count: plan.pools.length,
              sizes: [...new Set(plan.pools)].toSorted((a, b) => a - b).join('–'),
              matches: plan.pool_matches,
              slots: plan.pool_slots,
            })}
          </p>
        {/if}
        {#if plan.knockout_sides > 0}
          <p>
            {t('forecast-knockout', {
              count: plan.knockout_sides,
              matches: plan.knockout_matches,
              slots: plan.knockout_slots,
            })}
          </p>
        {/if}
        <p class="small">{t('forecast-lanes', { count: plan.lanes })}</p>
      </div>
    {/if}
    <button class="primary" disabled={!plan}>{t('start')}</button>
  </Form>
</Page>
