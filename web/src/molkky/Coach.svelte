<script lang="ts">
  import type { MatchState, Preset } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { choice } from '../storage/settings';
  import Chart from '../ui/Chart.svelte';
  import JobFailure from '../ui/JobFailure.svelte';
  import { resetBy } from '../ui/reset';
  import Select from '../ui/Select.svelte';
  import { percent, t } from '../words';
  import Formation from './Formation.svelte';
  import { aimName, sideName } from './words';

  const PRESETS: Preset[] = ['club', 'novice', 'expert'];
  const { text, match }: { text: string; match: MatchState } = $props();
  const [own, other] = [choice('molkky-skill', PRESETS), choice('molkky-rival-skill', PRESETS)];
  const job = new Job('coach_match');
  // A throw moves the pins, so the marks last for one.
  let covered: number[] = $derived(resetBy(text, []));
  const name = (preset: Preset): string => t(`preset-${preset}`);

  $effect(() => job.refresh(text, [own.value, other.value], covered));
</script>

<section class="panel stack lazy" aria-busy={job.done !== undefined}>
  <h2>{t('coach')}</h2>
  <JobFailure {job} />
  {#if job.result?.aims.length}
    <table>
      <thead><tr><th>{t('aim')}</th><th>{t('win-chance')}</th></tr></thead>
      <tbody>
        {#each job.result.aims.slice(0, 3) as { aim, reason, win_chance } (aim)}
          <tr>
            <td>
              <strong>{aimName(aim)}</strong><br /><span class="muted small">
                {t(`reason-${reason.reason}`, reason)}
              </span>
            </td>
            <td><strong>{percent(win_chance)}</strong></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <details>
      <summary>{t('covered-pins')}{covered.length ? `: ${covered.join(', ')}` : ''}</summary>
      <Formation label={t('covered-pins')} bind:pins={covered} />
    </details>
  {/if}
  {#if job.result && job.result.chart.length > 1}
    <Chart
      label={t('win-chart')}
      lines={[
        {
          name: t('chance-of', { name: sideName(match, job.result.charted) }),
          values: job.result.chart,
        },
      ]}
      ticks={[0, 0.5, 1]}
      format={percent}
    />
  {/if}
  <div class="even">
    <Select label={sideName(match, 0)} options={PRESETS} {name} bind:value={own.value} />
    <Select
      label={match.sides.length === 2 ? sideName(match, 1) : t('the-others')}
      options={PRESETS}
      {name}
      bind:value={other.value}
    />
  </div>
  <p class="muted small">
    {t('coach-caveat')}
    {job.result?.assumptions.map((it) => t(`assumption-${it}`)).join(' ')}
  </p>
</section>
