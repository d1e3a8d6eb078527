<!-- One side at the desk: its names, its place in the draw, and coming and going. -->
<script lang="ts">
  import type { MolkkyTournamentEdit } from '../../engine';
  import type { Deed } from '../../storage/history';
  import Dialog from '../../ui/Dialog.svelte';
  import Faults from '../../ui/Faults.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { nameProblem } from '../../ui/names';
  import Select from '../../ui/Select.svelte';
  import { byName, t } from '../../words';
  import { reasonFor } from '../../words/problems';
  import type { MolkkyDay } from './day';

  /** Without a name it is a latecomer. */
  const { day, name, close }: { day: MolkkyDay; name?: string; close: () => void } = $props();
  const { header, state: standings } = $derived(day);
  const isDrawn = $derived(standings.matches.length > 0);
  const pools = $derived(standings.pools.toSorted((a, b) => a.rows.length - b.rows.length));
  const others = $derived(byName(standings.sides, String).filter((it) => it !== name));

  // svelte-ignore state_referenced_locally
  let typed = $state({
    name: name ?? '',
    throwers: header.sides.find((it) => it.name === name)?.throwers.join('\n') ?? '',
  });
  // svelte-ignore state_referenced_locally
  let pool = $state.raw(pools[0]);
  let partner = $state<string>();
  let faults = $state<string[]>([]);

  async function change(deed: Deed, ...edits: MolkkyTournamentEdit[]): Promise<void> {
    if (await day.change(deed, edits)) close();
  }

  function withSides(sides: typeof header.sides): MolkkyTournamentEdit {
    return { edit: 'header', header: { ...header, sides } };
  }

  function save(): void {
    const to = typed.name.trim();
    const throwers = typed.throwers
      .split('\n')
      .map((it) => it.trim())
      .filter(Boolean);
    faults = [to, ...throwers].flatMap((it) => nameProblem(it) ?? []).map(reasonFor);
    if (faults.length > 0) return;
    if (name === undefined) {
      const side = { name: to, throwers };
      const edit = pool
        ? ({ edit: 'join', side, pool: pool.number } as const)
        : withSides([...header.sides, side]);
      return void change({ deed: 'add', name: to }, edit);
    }
    const edits = [
      withSides(header.sides.map((it) => (it.name === name ? { name, throwers } : it))),
    ];
    if (partner) edits.push({ edit: 'swap', sides: [name, partner] });
    if (to !== name) edits.push({ edit: 'rename', from: name, to });
    void change({ deed: 'change-entrant', name: to }, ...edits);
  }
</script>

<Dialog title={name ?? t('add-latecomer')} {close}>
  {#if name === undefined && standings.bracket.length > 0}
    <p>{t('too-late-to-join')}</p>
  {:else}
    <Form send={save}>
      <Field label={t('column-name')} bind:typed={typed.name} />
      <label class="field">
        {t('type-throwers')}<textarea rows="3" bind:value={typed.throwers}></textarea>
      </label>
      {#if name === undefined && pool}
        <Select
          label={t('stage-pool')}
          options={pools}
          name={(it) => t('pool-of', { number: it.number, size: it.rows.length })}
          bind:value={pool}
        />
        <p class="muted small">{t('plan-changes')}</p>
      {:else if isDrawn}
        <Select
          label={t('swap-places')}
          options={[undefined, ...others]}
          name={(it) => it ?? '–'}
          bind:value={partner}
        />
      {/if}
      <Faults texts={faults} />
      <button class="primary" disabled={!typed.name.trim()}>{t('save')}</button>
    </Form>
  {/if}
  {#if name !== undefined}
    {#if !isDrawn}
      <button
        class="danger"
        onclick={() =>
          change(
            { deed: 'delete', name },
            withSides(header.sides.filter((it) => it.name !== name)),
          )}
      >
        {t('delete')}
      </button>
    {:else if standings.left.includes(name)}
      <button
        onclick={() => change({ deed: 'entrant-join', name }, { edit: 'return', side: name })}
      >
        {t('returns-now')}
      </button>
    {:else}
      <button
        onclick={() =>
          change(
            { deed: 'entrant-leave', name },
            { edit: 'add', line: { kind: 'leave', sides: [name] } },
          )}
      >
        {t('leaves-now')}
      </button>
      <p class="muted small">{t('leaving-help')}</p>
    {/if}
  {/if}
</Dialog>
