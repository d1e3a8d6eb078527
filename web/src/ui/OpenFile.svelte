<script lang="ts">
  import { openFile } from '../storage/opening';
  import { t } from '../words';
  import Faults from './Faults.svelte';

  const { label }: { label: string } = $props();
  let faults = $state<string[]>([]);

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    const failed = (error: unknown): string[] => [t('file-failed', { error: String(error) })];
    if (file) faults = await openFile(file).catch(failed);
    input.value = '';
  }
</script>

<label class="chip">
  <input type="file" onchange={(event) => open(event.currentTarget)} />{label}
</label>
<Faults texts={faults} />
