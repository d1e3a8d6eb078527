<script lang="ts">
  import { engine, type PlannedMatch } from '../../engine';
  import type { Stored } from '../../storage/schema';
  import Choice from '../../ui/Choice.svelte';
  import { listed, t } from '../../words';
  import BlankSheet from '../BlankSheet.svelte';
  import type { Place } from '../day';
  import Desk from '../Desk.svelte';
  import TicketDialog from '../TicketDialog.svelte';
  import Tiles from '../Tiles.svelte';
  import { MolkkyDay } from './day';
  import MatchDialog from './MatchDialog.svelte';
  import PlanDialog from './PlanDialog.svelte';
  import SideDialog from './SideDialog.svelte';
  import TieDialog from './TieDialog.svelte';

  type Open =
    | { sheet: 'match' | 'code'; place: Place }
    | { sheet: 'side'; name?: string }
    | { sheet: 'tie'; sides: string[] }
    | { sheet: 'plan' };
  const LISTS = ['due-now', 'matches-later', 'matches-played'] as const;
  const ROUNDS_ON_A_SHEET = 14;

  const { entry }: { entry: Stored } = $props();
  const day = $derived(new MolkkyDay(entry));
  const { matches, ties, finished, places, sides } = $derived(day.state);
  const out = $derived(matches.filter((it) => !it.finished).length);
  const mayDraw = $derived(!finished && out === 0 && ties.length === 0);
  const stage = $derived(
    matches.length > 0 || day.header.pools === 0 ? 'draw-knockout' : 'draw-pools',
  );

  let list = $state<(typeof LISTS)[number]>('due-now');
  const shown = $derived.by(() => {
    const due = day.duePlaces();
    if (list === 'due-now') return due;
    if (list === 'matches-played')
      return day
        .places()
        .filter((it) => it.isDone)
        .toReversed();
    return day.openPlaces().filter(({ at }) => !due.some((it) => it.at.join() === at.join()));
  });

  let open = $state.raw<Open>();
  const close = (): void => (open = undefined);
  const undraw = (): unknown =>
    day.change({ deed: 'choose', label: 'undraw' }, [{ edit: 'undraw' }]);
</script>

<Desk
  {entry}
  {day}
  labels={{ play: 'desk-lanes', people: 'desk-sides' }}
  openPerson={(name) => (open = { sheet: 'side', name })}
  openPlan={() => (open = { sheet: 'plan' })}
  undraw={matches.length > 0 ? undraw : undefined}
>
  <div class="notice status" role="status">
    {#if matches.length === 0}
      {t('field-sides', { count: sides.length })}
    {:else if finished}
      {t('day-won-by', {
        players: listed(places.filter((it) => it.place === 1).map((it) => it.name)),
      })}
    {:else}
      {t('matches-out', { count: out, all: matches.length })}
    {/if}
    {#if mayDraw}
      <button
        class="primary"
        onclick={() => day.change({ deed: 'choose', label: stage }, [{ edit: 'draw' }])}
      >
        {t(stage)}
      </button>
    {/if}
  </div>
  {#each ties as tie (tie[0])}
    <div class="notice">
      {t('are-level', { names: listed(tie) })}
      <button class="primary" onclick={() => (open = { sheet: 'tie', sides: tie })}>
        {t('settle-tie')}
      </button>
    </div>
  {/each}
  {#if matches.length > 0}
    <Choice hideLabel label={t('all-matches')} options={LISTS} name={t} bind:value={list} />
    <Tiles areMixed places={shown} open={(place) => (open = { sheet: 'match', place })} />
  {/if}

  {#snippet sheet(place)}
    {const sets = $derived(
      Math.min(5, engine.most_sets((day.match(place.at) as PlannedMatch).format)),
    )}
    <BlankSheet
      uniform
      groups={Array.from({ length: sets }, (_, set) => ({
        name: t('set-number', { number: set + 1 }),
        headings: place.names,
      }))}
      rows={[
        ...Array.from({ length: ROUNDS_ON_A_SHEET }, (_, round) => String(round + 1)),
        t('column-points'),
      ]}
      sumsFrom={ROUNDS_ON_A_SHEET}
      height={80}
    />
  {/snippet}
</Desk>

{#if open?.sheet === 'match'}
  {const place = $derived(open.place)}
  <MatchDialog {day} {place} showCode={() => (open = { sheet: 'code', place })} {close} />
{:else if open?.sheet === 'code'}
  <TicketDialog {day} place={open.place} {close} />
{:else if open?.sheet === 'side'}
  <SideDialog {day} name={open.name} {close} />
{:else if open?.sheet === 'tie'}
  <TieDialog {day} sides={open.sides} {close} />
{:else if open?.sheet === 'plan'}
  <PlanDialog {day} {close} />
{/if}
