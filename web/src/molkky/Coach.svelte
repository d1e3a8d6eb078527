<script lang="ts">
  import { engine, type EditableMatch, type Person, type Preset } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { toggled, type Setting } from '../storage/settings';
  import Chart from '../ui/Chart.svelte';
  import JobFailure from '../ui/JobFailure.svelte';
  import Select from '../ui/Select.svelte';
  import { inRow, labelled, percent, t } from '../words';
  import Formation from './Formation.svelte';
  import { coveredPins, PRESETS, skillOf, standInSkill } from './settings';
  import { aimName } from './words';

  interface Player {
    name: string;
    skill: Setting<Preset>;
  }

  const { id, text, match }: { id: string; text: string; match: EditableMatch } = $props();
  const job = new Job('coach_match');
  const presetName = (preset: Preset): string => t(`preset-${preset}`);

  const marked = $derived(coveredPins(id));
  const covered = $derived(marked.value.map(Number));
  const people = $derived(
    engine
      .people(text)
      .flatMap((members, side) => members.map((it) => ({ ...it, skill: skillOf(it, side) }))),
  );
  const standIn = $derived({ name: t('a-rival'), skill: standInSkill });
  const player = (person: Person | null): Player =>
    people.find(({ key }) => key === person?.key) ?? standIn;
  const [first, second] = $derived(engine.duellists(text).map(player)) as [Player, Player];
  const players = $derived(match.sides.length > 1 ? people : [...people, standIn]);

  const names = $derived(match.sides.map((side) => side.name));
  const [own, rival] = $derived(match.next === names[0] ? [first, second] : [second, first]);
  // With two sides, one line tells both.
  const charted = $derived(names.length > 2 ? names.indexOf(match.next ?? match.winner ?? '') : 0);
  const [advice, chart] = $derived(job.result ?? [null, null]);
  const isOutdated = $derived(job.done !== undefined || job.error !== undefined);
  const isAfterMolkkout = $derived(
    match.molkkouts.some(({ line }) => line > (match.sets.at(-1)?.line ?? 0)),
  );
  const chances = $derived(isAfterMolkkout ? [] : (chart?.sets.at(-1) ?? []));

  $effect(() =>
    job.refresh(text, [first.skill.value, second.skill.value], covered, Math.max(0, charted)),
  );

  function cover(pin: number): void {
    const deed = { deed: covered.includes(pin) ? 'uncover-pin' : 'cover-pin', pin };
    void marked.change(deed, (pins) => toggled(pins, String(pin)));
  }

  const withSkill = ({ name, skill }: Player): string => `${name} (${presetName(skill.value)})`;
</script>

<section class="panel stack lazy" aria-busy={job.done !== undefined}>
  <!-- On a phone, the best aim has to be in sight below the pad. -->
  <h2 class={{ unseen: advice }}>{t('coach')}</h2>
  <JobFailure {job} />
  {#if advice}
    <table class={{ outdated: isOutdated }}>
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
    <p class="muted small">{t('duel', { own: withSkill(own), rival: withSkill(rival) })}</p>
    <details>
      <summary>
        {covered.length > 0 ? labelled(t('covered-pins'), inRow(covered)) : t('covered-pins')}
      </summary>
      <Formation label={t('covered-pins')} pins={covered} toggle={cover} />
    </details>
  {/if}
  {#if chart && chances.length > 1}
    <div class={{ outdated: isOutdated }}>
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
    </div>
  {/if}
  <h3>{t('molkky-skill')}</h3>
  <div class="fields">
    {#each players as { name, skill }, at (at)}
      <Select
        label={name}
        options={PRESETS}
        name={presetName}
        bind:value={() => skill.value, (preset) => (skill.value = preset)}
      />
    {/each}
  </div>
  <p class="muted small">
    {t('coach-caveat')}
    {chart?.assumed.map((it) => t(`assumption-${it}`)).join(' ')}
  </p>
</section>

<style>
  /* An answer to other inputs keeps its room until the new one is there. */
  .outdated {
    visibility: hidden;
  }
  h3 {
    font-size: 1rem;
  }
</style>
