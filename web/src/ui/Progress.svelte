<script lang="ts">
  import { t } from '../words';
  import JobFailure from './JobFailure.svelte';

  interface Running {
    done: number | undefined;
    error: string | undefined;
    cancel(): void;
    retry(): void;
  }
  const { job }: { job: Running } = $props();
</script>

{#if job.done !== undefined}
  <div class="row">
    <progress class="grow" value={job.done} aria-label={t('working')}></progress>
    <button onclick={() => job.cancel()}>{t('cancel')}</button>
  </div>
{/if}
<JobFailure {job} />
