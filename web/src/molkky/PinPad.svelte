<script lang="ts">
  import { engine, type Mark } from '../engine';
  import { toggled } from '../storage/settings';
  import { t } from '../words';
  import Formation from './Formation.svelte';

  interface Props {
    note: (mark: Mark) => void;
    isMolkkout: boolean;
    fallen?: number[];
    disabled?: boolean;
    callFault?: () => void;
  }
  let { note, isMolkkout, fallen = $bindable([]), disabled, callFault }: Props = $props();
  const [mark, points] = $derived(engine.mark_for_pins(fallen));
</script>

<fieldset aria-label={t('tap-pins')} {disabled}>
  <Formation
    label={t('fallen-pins')}
    pins={fallen}
    only={isMolkkout ? engine.molkkout_pins() : undefined}
    toggle={(pin) => (fallen = toggled(fallen, pin))}
  />
  {#if callFault}<button class="fault" onclick={callFault}>{t('fault')}</button>{/if}
  <button class="primary" onclick={() => note(mark)}>{t('note-points', { points })}</button>
</fieldset>

<style>
  fieldset {
    position: relative;
  }
  /* On each side of the front row, so that it takes no more room than the keys for points. */
  button {
    position: absolute;
    inset: auto 0 0 auto;
    width: calc(50% - 4.25rem);
    height: 3rem;
    padding: 0;
    font-size: min(1rem, 4.4vw);
    line-height: 1.1;
  }
  .fault {
    inset: auto auto 0 0;
  }
</style>
