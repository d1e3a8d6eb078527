<script lang="ts">
  import type { Opening } from '../files/opening.svelte';

  const { label, opening }: { label: string; opening: Opening } = $props();

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void opening.open(file);
    // The same file may be chosen again.
    input.value = '';
  }
</script>

<label class="chip">
  <input type="file" onchange={(event) => open(event.currentTarget)} />{label}
</label>
