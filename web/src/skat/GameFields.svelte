<script lang="ts">
  import { untrack } from 'svelte';
  import {
    engine,
    problemsOf,
    valueOf,
    type GameForm,
    type GameType,
    type Margin,
  } from '../engine';
  import Choice from '../ui/Choice.svelte';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { signed, t } from '../words';
  import { reason } from '../words/problems';
  import { gameName, topsName } from '../words/skat';
  import BidField from './BidField.svelte';
  import { choices } from './choices';
  import SuitSign from './SuitSign.svelte';

  interface Props {
    text: string;
    /** The line that is changed, if it is not a new one. */
    at: number | null;
    player: string;
    names: string[];
    start?: GameForm;
    put: (line: string) => void;
  }
  let { text, at, player, names, start, put }: Props = $props();

  const MARGINS: Margin[] = ['plain', 'schneider', 'schwarz'];
  const USUAL_TOPS = 4;
  const PLAIN = {
    hand: false,
    ouvert: false,
    announced: 'plain',
    margin: 'plain',
    bid: null,
    points: null,
    kontra: false,
    re: false,
    bock: false,
  } as const;
  const form = $state<Omit<GameForm, 'game' | 'won'> & { game?: GameType }>(
    untrack(() => ({ ...(start ?? { ...PLAIN, tops: null }) })),
  );

  const mostTops = $derived(
    choices().games.find(([game]) => game === form.game)?.[1] ?? USUAL_TOPS,
  );
  const tops = (from: number, to: number): number[] =>
    [1, -1].flatMap((sign) =>
      Array.from({ length: to - from + 1 }, (_, index) => sign * (from + index)),
    );
  const isComplete = $derived(form.game !== undefined && (mostTops === 0 || form.tops !== null));
  const outcomes = $derived(
    [false, true].map((won) => {
      const game = {
        ...form,
        game: form.game ?? 'grand',
        tops: mostTops > 0 ? form.tops : null,
        won,
      };
      const line = engine.write_line({ game: { player, form: game } });
      return { won, line, tried: isComplete ? engine.try_line(text, at, line) : undefined };
    }),
  );
  const faults = $derived(
    outcomes.some(({ tried }) => valueOf(tried)) ? [] : problemsOf(outcomes[1]?.tried),
  );
  const marginName = (margin: Margin): string => (margin === 'plain' ? '–' : t(`level-${margin}`));
</script>

{#if at !== null}
  <Select label={t('declarer')} options={names} name={(it) => it} bind:value={player} />
{/if}
<div class="games">
  <Choice
    label={t('game')}
    hideLabel
    options={choices().games.map(([game]) => game)}
    name={(it) => gameName(it ?? 'grand')}
    bind:value={form.game}
  >
    {#snippet face(game)}
      {#if game && game !== 'grand' && game !== 'null'}<SuitSign suit={game} />{/if}
      {gameName(game ?? 'grand')}
    {/snippet}
  </Choice>
</div>
<fieldset class="tops" disabled={mostTops === 0}>
  <Choice
    label={t('tops')}
    hideLabel
    options={tops(1, USUAL_TOPS)}
    name={(it) => topsName(it ?? 0)}
    bind:value={form.tops}
  />
</fieldset>
<div class="chips">
  <Toggle label={t('hand-game')} bind:checked={form.hand} />
  {#each ['schneider', 'schwarz'] as const as margin (margin)}
    <Toggle
      label={t(`${margin}-made`)}
      bind:checked={() => form.margin === margin, (isOn) => (form.margin = isOn ? margin : 'plain')}
    />
  {/each}
  <Toggle label={t('ouvert-game')} bind:checked={form.ouvert} />
</div>
<details open={start !== undefined}>
  <summary>{t('more-of-game')}</summary>
  <div class="stack">
    <div class="even">
      <BidField bind:bid={form.bid} />
      <Select
        label={t('announced')}
        options={MARGINS}
        name={marginName}
        bind:value={form.announced}
      />
    </div>
    <div class="even">
      <label class="field">
        {t('card-points-field')}<input
          inputmode="numeric"
          maxlength="3"
          bind:value={
            () => String(form.points ?? ''),
            (it) => (form.points = /^\d+$/.test(it) ? Number(it) : null)
          }
        />
      </label>
      {#if mostTops > USUAL_TOPS}
        <Select
          label={t('tops')}
          options={[null, ...tops(1, mostTops)]}
          name={(it) => (it ? topsName(it) : '–')}
          bind:value={form.tops}
        />
      {/if}
    </div>
    <div class="chips">
      <Toggle
        label="60:60"
        bind:checked={() => form.points === 60, (isOn) => (form.points = isOn ? 60 : null)}
      />
      <Toggle label="Kontra" bind:checked={form.kontra} />
      <Toggle label="Re" bind:checked={form.re} />
      <Toggle label="Bock" bind:checked={form.bock} />
    </div>
  </div>
</details>
<Faults texts={faults.map(reason)} />
<div class="even">
  {#each outcomes as { won, line, tried } (won)}
    {const entry = $derived(valueOf(tried))}
    <button
      class={['outcome', { primary: won, danger: !won }]}
      disabled={!entry}
      onclick={() => put(line)}
    >
      {t(won ? 'won' : 'lost')}
      {entry ? signed(entry.score) : ''}
    </button>
  {/each}
</div>

<style>
  .games :global(.chips),
  .tops :global(.chips) {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .games :global(.chip) {
    min-height: 3.5rem;
    padding: 0;
  }
  .tops :global(.chips) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .tops :global(.chip) {
    padding: 0;
    font-size: 0.9rem;
  }
  .tops:disabled {
    opacity: 0.3;
  }
  .outcome {
    min-height: 3.5rem;
    font-size: 1.1rem;
  }
</style>
