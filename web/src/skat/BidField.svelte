<script lang="ts">
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { choices } from './choices';

  let { bid = $bindable() }: { bid: number | null } = $props();
</script>

<Select
  label={t('bid')}
  options={[null, ...choices().bids]}
  name={(it) => String(it ?? '–')}
  bind:value={bid}
/>
