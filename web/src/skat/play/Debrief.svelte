<!-- A finished game: its result, the decisions that cost most, and the cards as they lay. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { engine, valueOf, type PlayReport } from '../../engine';
  import { Job } from '../../engine/job.svelte';
  import { go, goOnceStored } from '../../shell/router.svelte';
  import { add, pathOf } from '../../storage/documents';
  import type { Stored } from '../../storage/schema';
  import { store } from '../../storage/store.svelte';
  import JobFailure from '../../ui/JobFailure.svelte';
  import { t } from '../../words';
  import CardRow from '../CardRow.svelte';
  import Result from '../review/Result.svelte';
  import { SEATS } from '../seats';
  import Moment from './Moment.svelte';
  import Plays from './Plays.svelte';
  import { advance } from './series';
  import { about, headline, namesAt } from './words';

  const FIRST_MOMENTS = 3;

  /** `children` stand between the result and the review. */
  const { entry, game, children }: { entry: Stored; game: number; children?: Snippet } = $props();
  const tableAt = (before: number | null): PlayReport | undefined =>
    valueOf(engine.table_of(entry.text, game, before));
  const report = $derived(tableAt(null));
  const job = new Job('debrief');
  const debrief = $derived(job.result?.[1]);
  let most = $state(FIRST_MOMENTS);

  onMount(async () => {
    const { id, text } = entry;
    const [reviewed] = await job.ask(text, game);
    await advance(id, text, reviewed);
  });

  async function stepThrough(): Promise<void> {
    const record = valueOf(engine.record_of(entry.text, game)) ?? '';
    const known = store.all('game').find((it) => it.text === record);
    if (known) go(pathOf('game', known.id));
    else await goOnceStored(add('game', record));
  }
</script>

{#if report?.turn.code === 'over'}
  {const { result, hands, skat, was_claimed: wasClaimed } = $derived(report.turn)}
  {const hasWon = $derived(result?.won === (report.declarer === report.seats[0].seat))}
  <section class="panel stack" role="status">
    <h2>
      {#if result && report.declarer}
        {about(report, report.declarer, result.won ? 'declarer-has-won' : 'declarer-has-lost')}
      {:else}{t('all-passed')}{/if}
    </h2>
    {#if result}
      <div>
        <p>{headline(report)}</p>
        <Result {result} bid={null} />
        {#if wasClaimed}<p class="muted small">{t('claim-holds')}</p>{/if}
      </div>
      {#if report.contract?.game === 'null' && !result.won && !result.cut_short && report.last_trick}
        <div>
          <p class="muted small">{t('last-trick')}</p>
          <Plays plays={report.last_trick.plays} {report} />
        </div>
      {/if}
    {/if}
  </section>
  {@render children?.()}
  {#if debrief}
    {const mistakes = $derived(debrief.moments.filter((it) => it.blame === 'mistake').length)}
    <p class="summary">
      <strong>
        {t('mistakes-in-decisions', { count: mistakes, decisions: debrief.decisions })}
      </strong>
      {#if mistakes > 0}{t('mistakes-cost', { count: debrief.points_lost })}{/if}
      {#if !hasWon && debrief.was_winnable === false}{t('was-not-winnable')}{/if}
    </p>
    {#each debrief.moments.slice(0, most) as moment (moment.at)}
      {const before = $derived(tableAt(moment.at))}
      {#if before}<Moment {moment} report={before} />{/if}
    {/each}
    {#if debrief.moments.length > most}
      <button onclick={() => (most = Infinity)}>{t('show-more')}</button>
    {/if}
  {:else if !job.error}
    <label class="field">{t('coach-is-reviewing')}<progress value={job.done}></progress></label>
  {/if}
  <JobFailure {job} />
  <section class="panel stack small">
    <h2>{t('as-dealt')}</h2>
    {#each SEATS as seat, index (seat)}
      <p>{namesAt(report)(seat)}<br /><CardRow cards={hands[index] ?? []} upright /></p>
    {/each}
    <p>{t('the-skat')} <CardRow cards={skat} /></p>
    {#if result}<button onclick={stepThrough}>{t('step-through')}</button>{/if}
  </section>
{/if}

<style>
  progress {
    width: 100%;
  }
</style>
