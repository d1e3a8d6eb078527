<script lang="ts">
  import { canShare, download, share } from '../storage/files';
  import { t } from '../words';

  /** The file has to be ready, as a browser shares only at the moment of a tap. */
  const { file, close }: { file: File; close: () => void } = $props();

  async function send(): Promise<void> {
    if (await share(file)) close();
  }
</script>

{#if canShare(file)}<button onclick={send}>{t('share')}</button>{/if}
<button onclick={() => download(file)}>{t('save-file')}</button>
