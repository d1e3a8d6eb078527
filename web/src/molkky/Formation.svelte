<script lang="ts">
  import { engine } from '../engine';
  import { toggled } from '../storage/settings';
  import { t } from '../words';

  let { label, pins = $bindable() }: { label: string; pins: number[] } = $props();
  const rows = engine.formation();
</script>

<div class="formation" role="group" aria-label={label}>
  {#each rows as row, index (index)}
    <div>
      {#each row as pin (pin)}
        <button
          aria-label={t('aim-pin', { number: pin })}
          aria-pressed={pins.includes(pin)}
          onclick={() => (pins = toggled(pins, pin))}
        >
          {pin}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .formation > div {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
  }
  button {
    width: 3.5rem;
    height: 3.5rem;
    padding: 0;
    border-radius: 50%;
    font-size: 1.5rem;
    font-weight: 700;
  }
  [aria-pressed='false'] {
    border: 2px solid #a9793c;
    background: #ecd3a4;
    color: #33200a;
  }
</style>
