<script lang="ts">
  import Faults from '../ui/Faults.svelte';
  import { t } from '../words';

  const { error }: { error: unknown } = $props();
</script>

<Faults texts={[t('not-loaded-help', { error: String(error) })]}>
  <!-- A browser may remember a failed import for as long as the page lives. -->
  <button onclick={() => location.reload()}>{t('try-again')}</button>
</Faults>
