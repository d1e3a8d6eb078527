<script lang="ts">
  import type { Contract, Seat } from '../engine';
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { contractName } from '../words/skat';
  import { choices } from './choices';
  import { SEATS } from './seats';

  let { contract = $bindable(), declarer = $bindable() }: { contract: Contract; declarer: Seat } =
    $props();
  const contracts = choices().contracts.map(([, it]) => it);
  const chosen = $derived(contracts.find((it) => contractName(it) === contractName(contract)));
</script>

<div class="pair">
  <Select
    label={t('game')}
    options={contracts}
    name={contractName}
    bind:value={() => chosen ?? contract, (it) => (contract = it)}
  />
  <Select label={t('declarer')} options={SEATS} name={t} bind:value={declarer} />
</div>

<style>
  /* The games need more room than the seats. */
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .pair > :global(*) {
    flex: auto;
  }
</style>
