<script lang="ts">
  import type { Seat } from '../engine';
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { contractName } from '../words/skat';
  import { choices, SEATS } from './choices';

  let { contract = $bindable(), declarer = $bindable() }: { contract: string; declarer: Seat } =
    $props();
  const names = $derived(
    Object.fromEntries(choices().contracts.map(([text, it]) => [text, contractName(it)])),
  );
</script>

<div class="even">
  <Select
    label={t('game')}
    options={Object.keys(names)}
    name={(it) => names[it] ?? it}
    bind:value={contract}
  />
  <Select label={t('declarer')} options={SEATS} name={(it) => t(it)} bind:value={declarer} />
</div>
