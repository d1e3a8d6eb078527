<!-- One player at the desk: name, club and team, a seat, and coming and going. -->
<script lang="ts">
  import type { SkatTournamentEdit } from '../../engine';
  import type { Deed } from '../../storage/history';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { filledNameFaults } from '../../ui/names';
  import Select from '../../ui/Select.svelte';
  import { byName, t } from '../../words';
  import type { SkatDay } from './day';
  import { withMember, without } from './groups';

  /** Without a name it is a latecomer. */
  const { day, name, close }: { day: SkatDay; name?: string; close: () => void } = $props();
  const player = $derived(name === undefined ? undefined : day.player(name));
  /** The running series, and those that are drawn ahead. */
  const open = $derived([...day.state.series.keys()].map((it) => it + 1).slice(day.present - 1));
  // svelte-ignore state_referenced_locally
  let series = $state(day.present);
  const seat = $derived(player?.series[series - 1]);
  /** Those that can take one more, the smallest first. */
  const tables = $derived(
    day
      .places(series)
      .filter((it) => it.names.length < 5 && it.figures.every((figure) => figure === ''))
      .toSorted((a, b) => a.names.length - b.names.length),
  );
  const others = $derived(
    byName(day.state.players, (it) => it.name).filter(
      (it) => it.series[series - 1] && it.series[series - 1]?.table !== seat?.table,
    ),
  );

  // svelte-ignore state_referenced_locally
  let typed = $state({ name: name ?? '', club: player?.club ?? '', team: player?.team ?? '' });
  // svelte-ignore state_referenced_locally
  let table = $state.raw(player ? undefined : tables.find((it) => it.names.length === 3));
  let partner = $state<string>();

  function turnTo(chosen: number): void {
    [series, table, partner] = [chosen, undefined, undefined];
  }

  function faultOf(text: string): string | undefined {
    return filledNameFaults([text])[0];
  }

  async function change(deed: Deed, edits: SkatTournamentEdit[]): Promise<void> {
    if (await day.amend(deed, edits)) close();
  }

  function save(): Promise<void> {
    const [to, from] = [typed.name.trim(), name ?? typed.name.trim()];
    const { header } = day;
    const changed = {
      ...header,
      players: player || series > 0 ? header.players : [...header.players, to],
      clubs: withMember(header.clubs, from, typed.club.trim()),
      teams: withMember(header.teams, from, typed.team.trim()),
    };
    const edits: SkatTournamentEdit[] = [{ edit: 'header', header: changed }];
    if (!player && series > 0)
      edits.unshift({ edit: 'add', line: { kind: 'join', players: [to] } });
    if (table) edits.push({ edit: 'seat', series, table: table.at[1], player: from });
    if (partner) edits.push({ edit: 'swap', series, players: [from, partner] });
    if (from !== to) edits.push({ edit: 'rename', from, to });
    return change(player ? { deed: 'change-entrant', name: to } : { deed: 'add', name: to }, edits);
  }

  function comeOrGo(name: string, kind: 'join' | 'leave'): Promise<void> {
    return change({ deed: `entrant-${kind}`, name }, [
      { edit: 'add', line: { kind, players: [name] } },
    ]);
  }
</script>

<Dialog title={name ?? t('add-latecomer')} {close}>
  <Form send={save}>
    <Field label={t('column-name')} fault={faultOf(typed.name)} bind:typed={typed.name} />
    <div class="even">
      <Field label={t('column-club')} fault={faultOf(typed.club)} bind:typed={typed.club} />
      <Field label={t('column-team')} fault={faultOf(typed.team)} bind:typed={typed.team} />
    </div>
    {#if open.length > 1}
      <Choice
        hideLabel
        label={t('series-count')}
        options={open}
        name={(number) => t('series-number', { number })}
        bind:value={() => series, turnTo}
      />
    {/if}
    {#if seat}
      <Select
        label={t('swap-seats')}
        options={[undefined, ...others.map((it) => it.name)]}
        name={(it) => it ?? '–'}
        bind:value={partner}
      />
    {:else if tables.length > 0}
      <Select
        label={t('seat-in-series', { number: series })}
        options={[undefined, ...tables]}
        name={(it) => (it ? t('table-of', { number: it.at[1], size: it.names.length }) : '–')}
        bind:value={table}
      />
    {/if}
    <button class="primary" disabled={!typed.name.trim()}>{t('save')}</button>
  </Form>
  {#if player}
    {const { name, present } = $derived(player)}
    {#if series === 0 && day.header.players.includes(name)}
      <button
        class="danger"
        onclick={() =>
          change({ deed: 'delete', name }, [{ edit: 'header', header: without(day.header, name) }])}
      >
        {t('delete')}
      </button>
    {:else}
      <button onclick={() => comeOrGo(name, present ? 'leave' : 'join')}>
        {t(present ? 'leaves-now' : 'returns-now')}
      </button>
    {/if}
    {#if seat?.total === null}
      <button
        onclick={() =>
          change({ deed: 'change-entrant', name }, [{ edit: 'unseat', series, player: name }])}
      >
        {t('give-up-seat', { number: seat.table })}
      </button>
    {/if}
  {/if}
</Dialog>
