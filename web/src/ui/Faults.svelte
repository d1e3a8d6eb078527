<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    texts,
    mild = false,
    children,
  }: { texts: string[]; mild?: boolean; children?: Snippet } = $props();
</script>

{#if texts.length > 0}
  <div class={['notice', { bad: !mild }]} role={mild ? 'status' : 'alert'}>
    {#each texts.slice(0, 5) as text, index (index)}<p>{text}</p>{/each}
    {#if texts.length > 5}<p>…</p>{/if}
    {@render children?.()}
  </div>
{/if}
