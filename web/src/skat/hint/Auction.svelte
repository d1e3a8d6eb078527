<script lang="ts">
  import type { Bid, Seat } from '../../engine';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../../words';
  import { choices } from '../choices';
  import { SEATS } from '../seats';
  import { bids, type Bids } from './bids';

  const { declarer }: { declarer: Seat } = $props();
  const options = [null, ...choices().bids];

  function setKnown(isKnown: boolean): void {
    const lowest = SEATS.map((seat) => (seat === declarer ? options[1] : null));
    bids.value = isKnown ? (lowest as Bids) : null;
  }

  function set(at: number, bid: Bid | null): void {
    bids.value = bids.value?.with(at, bid) as Bids;
  }
</script>

<Switch label={t('auction-known')} bind:checked={() => bids.value !== null, setKnown} />
{#if bids.value}
  <div class="fields">
    {#each SEATS as seat, at (seat)}
      <Select
        label={t('seat-went-to', { seat: t(seat) })}
        {options}
        name={(it) => (it === null ? t('passed-at-once') : String(it))}
        bind:value={() => bids.value?.[at] ?? null, (bid) => set(at, bid)}
      />
    {/each}
  </div>
{/if}
