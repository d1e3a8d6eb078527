<script lang="ts">
  import { t } from '../words';
  import Faults from './Faults.svelte';

  const { job }: { job: { error: string | undefined; retry(): void } } = $props();
</script>

{#if job.error}
  <Faults texts={[t('job-failed', { error: job.error })]}>
    <button onclick={() => job.retry()}>{t('try-again')}</button>
  </Faults>
{/if}
