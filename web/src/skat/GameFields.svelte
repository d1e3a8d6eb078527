<script lang="ts">
  import { untrack } from 'svelte';
  import {
    engine,
    problemsOf,
    valueOf,
    type Checked,
    type ListEdit,
    type Margin,
    type Note,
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
    declarer: string;
    names: string[];
    note?: Note;
    make: (edit: ListEdit) => void;
  }
  let { text, at, declarer, names, note, make }: Props = $props();

  const MARGINS: Margin[] = ['plain', 'schneider', 'schwarz'];
  const TRICKS = [null, ...Array(11).keys()];
  const USUAL_TOPS = 4;
  const form = $state(untrack(() => engine.note_draft(note ?? null)));

  /** The game that a null is lost as, once it is below the bid. */
  const writtenAs = $derived(form.game === 'null' ? form.written_as : null);
  const mostTops = $derived(
    choices().games.find(([game]) => game === (writtenAs ?? form.game))?.[1] ?? USUAL_TOPS,
  );
  const tops = (from: number, to: number): number[] =>
    [1, -1].flatMap((sign) =>
      Array.from({ length: to - from + 1 }, (_, index) => sign * (from + index)),
    );
  const isComplete = $derived(form.game !== null && (mostTops === 0 || form.tops !== null));

  function tryOutcome(won: boolean): Checked<{ edit: ListEdit; score: number }> {
    const tops = mostTops > 0 ? form.tops : null;
    const checked = engine.check_note({ ...form, written_as: writtenAs, tops, won });
    if ('Err' in checked) return checked;
    const line = { kind: 'game' as const, declarer, note: checked.Ok };
    const edit: ListEdit = at === null ? { edit: 'add', line } : { edit: 'replace', at, line };
    const preview = engine.preview_list(text, edit);
    return 'Err' in preview ? preview : { Ok: { edit, score: preview.Ok.entry?.score ?? 0 } };
  }

  const outcomes = $derived(
    [false, true].map((won) => ({ won, tried: isComplete ? tryOutcome(won) : undefined })),
  );
  const faults = $derived(
    outcomes.some(({ tried }) => valueOf(tried)) ? [] : problemsOf(outcomes[1]?.tried),
  );
  const isBelowBid = $derived(faults.some(({ cause }) => cause.code === 'null-below-bid'));
  const marginName = (margin: Margin): string => (margin === 'plain' ? '–' : t(`level-${margin}`));
</script>

{#if at !== null}
  <Select label={t('declarer')} options={names} name={(it) => it} bind:value={declarer} />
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
<details open={note !== undefined}>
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
      <Select
        label={t('tricks-field')}
        options={TRICKS}
        name={(it) => String(it ?? '–')}
        bind:value={form.tricks}
      />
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
      <Toggle label="Kontra" bind:checked={form.doubles.kontra} />
      <Toggle label="Re" bind:checked={form.doubles.re} />
      <Toggle label="Bock" bind:checked={form.doubles.bock} />
    </div>
  </div>
</details>
{#if isBelowBid || writtenAs}
  <Select
    label={t('lost-as')}
    options={[null, ...choices().games.flatMap(([game, most]) => (most > 0 ? game : []))]}
    name={(it) => (it ? gameName(it) : '–')}
    bind:value={form.written_as}
  />
{/if}
<Faults texts={faults.map(reason)} />
<div class="even">
  {#each outcomes as { won, tried } (won)}
    {const outcome = $derived(valueOf(tried))}
    <button
      class={['outcome', { primary: won, danger: !won }]}
      disabled={!outcome}
      onclick={() => outcome && make(outcome.edit)}
    >
      {t(won ? 'won' : 'lost')}
      {outcome ? signed(outcome.score) : ''}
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
