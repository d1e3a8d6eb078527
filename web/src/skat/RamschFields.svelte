<script lang="ts">
  import { engine, problemsOf, valueOf } from '../engine';
  import Choice from '../ui/Choice.svelte';
  import Faults from '../ui/Faults.svelte';
  import Select from '../ui/Select.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { signed, t } from '../words';
  import { reason } from '../words/problems';

  const { text, players, put }: { text: string; players: string[]; put: (line: string) => void } =
    $props();
  const typed = $state(['', '', '']);
  let jungfrau = $state(false);
  let pushed = $state(0);
  let marcher = $state<string | null>(null);

  const points = $derived(
    players.flatMap((name, at): [string, number][] =>
      /^\d{1,3}$/.test(typed[at]?.trim() ?? '') ? [[name, Number(typed[at])]] : [],
    ),
  );
  const line = $derived(
    engine.write_line(
      marcher === null
        ? { ramsch: { points, jungfrau, pushed } }
        : { durchmarsch: { player: marcher, pushed } },
    ),
  );
  const tried = $derived(
    marcher !== null || points.length > 0 ? engine.try_line(text, null, line) : undefined,
  );
  const entry = $derived(valueOf(tried));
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
<button class="primary" disabled={!entry} onclick={() => put(line)}>
  {t('note')}
  {entry ? signed(entry.score) : ''}
</button>
