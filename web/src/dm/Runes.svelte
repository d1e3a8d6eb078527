<script lang="ts">
  import RuneSign from './RuneSign.svelte';

  const { runes }: { runes: string } = $props();
</script>

<span>
  {#each runes.split(' ') as rune (rune)}<RuneSign {rune} />{/each}<span class="muted">
    {runes}
  </span>
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25rem;
    white-space: nowrap;
  }
</style>
