<script lang="ts">
  import type { Doubles } from '../../engine';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../words';

  let { doubles = $bindable() }: { doubles: Doubles } = $props();
</script>

<Toggle label={t('mark-kontra')} bind:checked={doubles.kontra} />
<Toggle label={t('mark-re')} bind:checked={doubles.re} />
<Toggle label={t('mark-bock')} bind:checked={doubles.bock} />
