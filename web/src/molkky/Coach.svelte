<script lang="ts">
  import type { EditableMatch, Preset } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { choice } from '../storage/settings';
  import Chart from '../ui/Chart.svelte';
  import JobFailure from '../ui/JobFailure.svelte';
  import { resetBy } from '../ui/reset';
  import Select from '../ui/Select.svelte';
  import { percent, t } from '../words';
  import Formation from './Formation.svelte';
  import { aimName } from './words';

  const PRESETS: Preset[] = ['club', 'novice', 'expert'];
  const { text, match }: { text: string; match: EditableMatch } = $props();
  const [own, other] = [choice('molkky-skill', PRESETS), choice('molkky-rival-skill', PRESETS)];
  const job = new Job('coach_match');
  // A throw moves the pins, so the marks last for one.
  let covered: number[] = $derived(resetBy(text, []));
  const name = (preset: Preset): string => t(`preset-${preset}`);

  const names = $derived(match.sides.map((side) => side.name));
  // With two sides, one line tells both.
  const charted = $derived(names.length > 2 ? names.indexOf(match.next ?? match.winner ?? '') : 0);
  const [advice, chart] = $derived(job.result ?? [null, null]);
  const isAfterMolkkout = $derived(
    match.molkkouts.some(({ line }) => line > (match.sets.at(-1)?.line ?? 0)),
  );
  const chances = $derived(isAfterMolkkout ? [] : (chart?.sets.at(-1) ?? []));

  $effect(() => job.refresh(text, [own.value, other.value], covered, Math.max(0, charted)));
</script>

<section class="panel stack lazy" aria-busy={job.done !== undefined}>
  <h2>{t('coach')}</h2>
  <JobFailure {job} />
  {#if advice}
    <table>
      <thead><tr><th>{t('aim')}</th><th>{t('win-chance')}</th></tr></thead>
      <tbody>
        {#each advice.aims.slice(0, 3) as aim (aim.aim)}
          <tr>
            <td>
              <strong>{aimName(aim)}</strong><br /><span class="muted small">
                {t(`reason-${aim.reason.reason}`, aim.reason)}
              </span>
            </td>
            <td><strong>{percent(aim.win_chance)}</strong></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <details>
      <summary>{t('covered-pins')}{covered.length ? `: ${covered.join(', ')}` : ''}</summary>
      <Formation label={t('covered-pins')} bind:pins={covered} />
    </details>
  {/if}
  {#if chart && chances.length > 1}
    <Chart
      label={t('win-chart')}
      lines={[
        {
          name: t('chance-of', { name: chart.side }),
          values: chances.map((it) => it.win_chance),
        },
      ]}
      ticks={[0, 0.5, 1]}
      format={percent}
    />
  {/if}
  <div class="even">
    <Select label={names[0] ?? ''} options={PRESETS} {name} bind:value={own.value} />
    <Select
      label={names.length === 2 ? (names[1] ?? '') : t('the-others')}
      options={PRESETS}
      {name}
      bind:value={other.value}
    />
  </div>
  <p class="muted small">
    {t('coach-caveat')}
    {chart?.assumed.map((it) => t(`assumption-${it}`)).join(' ')}
  </p>
</section>
