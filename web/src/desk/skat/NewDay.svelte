<script lang="ts">
  import { problemsOf, valueOf, type SkatTournamentHeader } from '../../engine';
  import { desk } from '../../engine/desk';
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
  import { SkatDay } from './day';
  import { entrantsOf, without } from './groups';
  import PlanFields from './PlanFields.svelte';

  const last = store
    .all('skat-tournament')
    .map((entry) => new SkatDay(entry))
    .findLast((it) => !it.faults[0]);
  const usual = {
    date: isoDay(Date.now()),
    seed: newId(),
    series: 2,
    seating: 'by-standing',
  } as const;

  let header = $state<SkatTournamentHeader>({ ...desk.enter_players(null, []), ...usual });
  let typed = $state('');
  const whole = $derived(desk.enter_players(header, valueOf(entrantsIn(typed)) ?? []));
  const forecast = $derived(desk.skat_forecast(whole));
  const tables = $derived(valueOf(forecast) ?? []);

  async function start(): Promise<void> {
    const text = valueOf(desk.new_skat_day({ ...whole, title: whole.title?.trim() || null }));
    if (text) await goOnceStored(add('skat-tournament', text), true);
  }
</script>

<Page title={t('new-skat-tournament')} up="/desk">
  <Form send={start}>
    <section class="panel stack">
      <h2>{t('desk-players')}</h2>
      <Entrants
        help="type-players"
        bind:typed
        taken={header.players}
        add={(entrants) => (header = desk.enter_players(header, entrants))}
        remove={(name) => (header = without(header, name))}
        lastTime={last && { title: last.title, entrants: entrantsOf(last.state) }}
      />
    </section>
    <section class="panel stack"><PlanFields bind:header /></section>
    <Faults texts={whole.players.length > 0 ? problemsOf(forecast).map(reasonFor) : []} />
    {#if tables.length > 0}
      <div class="notice" role="status">
        <p><strong>{t('field-players', { count: whole.players.length })}</strong></p>
        {#each new Map(tables) as [size, games] (size)}
          <p>
            {t('plan-tables', {
              count: tables.filter(([own]) => own === size).length,
              size,
              games,
            })}
          </p>
        {/each}
      </div>
    {/if}
    <button class="primary" disabled={tables.length === 0}>{t('start')}</button>
  </Form>
</Page>
