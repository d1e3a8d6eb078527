<script lang="ts">
  import { engine, problemsOf, valueOf, type ListEdit, type Ramsch } from '../engine';
  import Choice from '../ui/Choice.svelte';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { signed, t } from '../words';
  import { reason } from '../words/problems';

  interface Props {
    text: string;
    players: string[];
    make: (edit: ListEdit) => void;
  }
  const { text, players, make }: Props = $props();
  const typed = $state(['', '', '']);
  let jungfrau = $state(false);
  let pushed = $state(0);
  let marcher = $state<string | null>(null);

  const counted = $derived(
    players.flatMap((name, at) =>
      /^\d{1,3}$/.test(typed[at]?.trim() ?? '') ? [{ name, points: Number(typed[at]) }] : [],
    ),
  );
  const edit: ListEdit = $derived.by(() => {
    const durchmarsch = marcher !== null;
    const ramsch: Ramsch = {
      ...engine.blank_ramsch(),
      points: durchmarsch ? [] : counted.map(({ points }) => points),
      jungfrau: jungfrau && !durchmarsch,
      durchmarsch,
      pushes: pushed,
    };
    const named = marcher === null ? counted.map(({ name }) => name) : [marcher];
    return { edit: 'add', line: { kind: 'ramsch', players: named, ramsch } };
  });
  const tried = $derived(
    marcher !== null || counted.length > 0 ? engine.preview_list(text, edit) : undefined,
  );
  const entry = $derived(valueOf(tried)?.entry);
</script>

<fieldset disabled={marcher !== null}>
  <legend>{t('ramsch-points')}</legend>
  <div class="even">
    {#each players as name, at (at)}
      <label class="field">
        {name}<input inputmode="numeric" maxlength="3" bind:value={typed[at]} />
      </label>
    {/each}
  </div>
</fieldset>
<div class="even">
  <Toggle label={t('jungfrau')} bind:checked={jungfrau} />
  <Select
    label={t('durchmarsch')}
    options={[null, ...players]}
    name={(it) => it ?? '–'}
    bind:value={marcher}
  />
</div>
<Choice label={t('pushed')} options={[0, 1, 2, 3]} name={(it) => `${it}×`} bind:value={pushed} />
<Faults mild texts={problemsOf(tried).map(reason)} />
<button class="primary" disabled={!entry} onclick={() => make(edit)}>
  {t('note')}
  {entry ? signed(entry.score) : ''}
</button>
