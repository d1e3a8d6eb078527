<script lang="ts">
  import { openFile } from '../storage/opening';
  import Faults from './Faults.svelte';

  const { label }: { label: string } = $props();
  let faults = $state<string[]>([]);

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) faults = await openFile(file).catch((error: unknown) => [String(error)]);
    input.value = '';
  }
</script>

<label class="chip">
  <input type="file" onchange={(event) => open(event.currentTarget)} />{label}
</label>
<Faults texts={faults} />
