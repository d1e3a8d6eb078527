<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- A keyboard can scroll only what it can reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
    /* A shadow at the edge, which the first layer covers once nothing more lies that way. */
    background:
      linear-gradient(var(--panel) 0 0) right / 1.5rem 100% no-repeat local,
      linear-gradient(to left, var(--edge), transparent) right / 1rem 100% no-repeat;
  }
  @media print {
    div {
      overflow: visible;
      background: none;
    }
  }
</style>
