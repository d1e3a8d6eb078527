<!-- A file that is an older or another version of what is stored, or only looks like one. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { Pair } from './merge';
  import type { Opening } from './opening.svelte';
  import Result from './Result.svelte';

  type Props = Required<Pair> & { opening: Opening; close: () => void };
  const { opening, arrival, kin, close }: Props = $props();
</script>

<Dialog title={t(`kin-${kin.kinship}`)} {close}>
  <p>{t(`kin-${kin.kinship}-help`)}</p>
  <section class="panel">
    <h3 class="field">{t(kin.own.deleted ? 'kin-in-bin' : 'kin-here')}</h3>
    <Result entry={kin.own} />
  </section>
  <section class="panel">
    <h3 class="field">{t('kin-in-file')}</h3>
    <Result entry={arrival} />
  </section>
  <button class="primary" onclick={() => opening.show(kin.own)}>{t('kin-keep-own')}</button>
  {#if kin.kinship === 'variant'}
    <button onclick={() => opening.replace(kin.own, arrival)}>{t('kin-replace')}</button>
  {/if}
  <button onclick={() => opening.addAsNew(arrival)}>{t('kin-keep-both')}</button>
</Dialog>
