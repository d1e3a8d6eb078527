<!-- What else a correction would change, and the choice to keep that as it was. -->
<script lang="ts">
  import { asking } from '../storage/correction.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
</script>

{#if asking.doubt}
  {const { correction, settle } = asking.doubt}
  <Dialog title={t('changes-more')} close={() => settle()}>
    <ul class="notice">
      {#each correction.effects as effect, index (index)}<li>{effect}</li>{/each}
    </ul>
    {#if correction.keeping}
      {const kept = correction.keeping}
      <button class="primary" onclick={() => settle(kept)}>{t('keep-the-rest')}</button>
    {:else}
      <p class="muted small">{t('cannot-keep-the-rest')}</p>
    {/if}
    <button onclick={() => settle(correction.text)}>{t('change-the-rest')}</button>
    <button class="plain" onclick={() => settle()}>{t('cancel')}</button>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    justify-content: stretch;
    padding-left: 1.75rem;
  }
</style>
