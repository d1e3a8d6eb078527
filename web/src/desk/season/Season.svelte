<!-- A year's table over the Skat lists and tournaments on this device. -->
<script lang="ts">
  import type { SeasonBy, SeasonSource } from '../../engine';
  import { desk } from '../../engine/desk';
  import { dated, dateOf, shownDate } from '../../files/caption';
  import ExportDialog from '../../files/ExportDialog.svelte';
  import { describe } from '../../storage/documents';
  import type { Stored } from '../../storage/schema';
  import { toggled } from '../../storage/settings';
  import { store } from '../../storage/store.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Faults from '../../ui/Faults.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { decimal, inRow, listed, t } from '../../words';
  import type { Listing } from '../day';
  import ListingPanel from '../ListingPanel.svelte';
  import ListingTable from '../ListingTable.svelte';
  import { TABS } from '../tabs';
  import { best, by, least, leftOut, year } from './settings';

  const RANKINGS: SeasonBy[] = ['total', 'average'];
  /** No event is of this year. */
  const ALL_YEARS = 1;
  const MOST_NAMED = 5;
  const COLUMNS = [
    'column-rank',
    'column-name',
    'column-events',
    'column-wins',
    'column-losses',
    'column-average',
    'column-total',
  ];

  const [lists, days] = $derived([store.all('list'), store.all('skat-tournament')] as const);
  const textsOf = (entries: Stored[]): string[] => entries.map((it) => it.text);
  /** A table's own list counts as a part of its tournament. */
  const areHandedOut = $derived(desk.are_handed_out(textsOf(lists), textsOf(days)));
  const all = $derived(
    [...lists.filter((_, index) => !areHandedOut[index]), ...days]
      .map((entry) => ({ entry, date: dateOf(entry), title: describe(entry).title }))
      .toSorted((a, b) => a.date.localeCompare(b.date)),
  );
  const years = $derived([...new Set(all.map((it) => parseInt(it.date)))].toReversed());
  /** Null is all years, for a season that spans a winter. */
  const chosen = $derived(
    year.value === ALL_YEARS ? null : (years.find((it) => it === year.value) ?? years[0] ?? null),
  );
  const events = $derived(all.filter((it) => chosen === null || parseInt(it.date) === chosen));
  const counted = $derived(events.filter((it) => !leftOut.value.includes(it.entry.id)));

  const sources = $derived(
    counted.map(
      ({ entry, title }) =>
        ({ kind: entry.kind, name: title, text: dated(entry).text }) as SeasonSource,
    ),
  );
  const counting = $derived({ best: best.value, min_events: least.value ?? 0, by: by.value });
  const [table, faulty] = $derived(desk.season(sources, counting));
  const title = $derived(chosen === null ? t('season') : t('season-of', { year: String(chosen) }));
  const listing = $derived<Listing>({
    title,
    headings: COLUMNS.map((id) => t(id)),
    names: [1],
    main: by.value === 'total' ? 6 : 5,
    minor: [3, 4, by.value === 'total' ? 5 : 6],
    rows: table.players.map((it) => {
      const played = it.counted < it.played ? `${it.counted}/${it.played}` : it.played;
      return [it.place ?? '–', it.name, played, it.won, it.lost, decimal(it.average, 1), it.total];
    }),
  });
  const copies = $derived(desk.copies(sources));
  const titleOf = (index: number): string => counted[index]?.title ?? '';
  const warnings = $derived([
    ...copies.map((index) => t('event-twice', { title: titleOf(index) })),
    ...faulty.map((index) => t('event-faulty', { title: titleOf(index) })),
    ...table.events
      .filter((it) => it.missing.length > 0)
      .map((it) =>
        t('event-open', { title: it.file, number: it.series ?? 0, names: someOf(it.missing) }),
      ),
  ]);

  function someOf(names: string[]): string {
    return names.length > MOST_NAMED ? inRow([...names.slice(0, MOST_NAMED), '…']) : listed(names);
  }

  let isExporting = $state(false);
</script>

<Page title={t('desk')} up="/" tabs={TABS} wide>
  {#if all.length === 0}
    <p class="muted">{t('season-help')}</p>
  {:else}
    <div class="print-only">
      <h2>{title}</h2>
      <ListingTable {listing} />
    </div>
    <div class="stack columns no-print">
      <div class="stack">
        <Faults mild texts={warnings} />
        <ListingPanel {listing} />
        <div class="even">
          <button onclick={() => print()}>{t('print')}</button>
          <button onclick={() => (isExporting = true)}>{t('export-sheet')}</button>
        </div>
      </div>
      <div class="stack">
        <section class="panel stack">
          <Select
            label={t('season')}
            options={[...years, null]}
            name={(it) => (it === null ? t('all-years') : String(it))}
            bind:value={() => chosen, (it) => (year.value = it ?? ALL_YEARS)}
          />
          <Choice
            label={t('season-by')}
            options={RANKINGS}
            name={(it) => t(`column-${it}`)}
            bind:value={by.value}
          />
          <div class="fields">
            <NumberField
              label={t('season-best')}
              least={1}
              most={9999}
              optional
              bind:value={best.value}
            />
            <NumberField
              label={t('season-least')}
              least={1}
              most={9999}
              optional
              bind:value={least.value}
            />
          </div>
        </section>
        <section class="panel">
          <h2>{t('season-events')}</h2>
          <p class="muted small">{t('season-help')}</p>
          {#each events as { entry, title } (entry.id)}
            <Switch
              label="{shownDate(entry)} · {title}"
              bind:checked={
                () => !leftOut.value.includes(entry.id),
                () => (leftOut.value = toggled(leftOut.value, entry.id))
              }
            />
          {/each}
        </section>
      </div>
    </div>
  {/if}
</Page>

{#if isExporting}
  <ExportDialog
    sheets={{ name: title, exported: { kind: 'season', sources, counting } }}
    close={() => (isExporting = false)}
  />
{/if}
