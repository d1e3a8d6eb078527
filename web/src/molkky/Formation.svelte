<script lang="ts">
  import { engine } from '../engine';
  import { t } from '../words';

  interface Props {
    label: string;
    /** Those that are marked. */
    pins: number[];
    /** Those that are set up, if not all are. */
    only?: number[];
    toggle: (pin: number) => unknown;
  }
  const { label, pins, only, toggle }: Props = $props();
  const rows = engine.formation();
</script>

<div class="formation" role="group" aria-label={label}>
  {#each rows as row, index (index)}
    <div>
      {#each row as pin (pin)}
        <button
          aria-label={t('aim-pin', { number: pin })}
          aria-pressed={pins.includes(pin)}
          disabled={only && !only.includes(pin)}
          onclick={() => toggle(pin)}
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
    width: 3.4rem;
    height: 3.4rem;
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
