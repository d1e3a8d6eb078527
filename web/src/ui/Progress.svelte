<script lang="ts">
  import { t } from '../words';
  import Faults from './Faults.svelte';

  const { job }: { job: { done: number | undefined; error: string | undefined; cancel(): void } } =
    $props();
</script>

{#if job.done !== undefined}
  <div class="row">
    <progress class="grow" value={job.done} aria-label={t('working')}></progress>
    <button onclick={() => job.cancel()}>{t('cancel')}</button>
  </div>
{/if}
<Faults texts={job.error ? [t('job-failed', { error: job.error })] : []} />
