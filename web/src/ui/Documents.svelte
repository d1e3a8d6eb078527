<script lang="ts">
  import { describe, pathOf } from '../storage/documents';
  import type { Kind } from '../storage/schema';
  import { store } from '../storage/store.svelte';
  import { day, t } from '../words';
  import Icon from './Icon.svelte';

  const PAGE = 30;
  const { kinds, heading, most }: { kinds: Kind[]; heading: string; most?: number } = $props();
  const entries = $derived(
    kinds.flatMap((kind) => store.all(kind)).sort((a, b) => b.changed - a.changed),
  );
  let count = $state(PAGE);
</script>

{#if entries.length > 0}
  <section class="panel">
    <h2>{heading}</h2>
    {#each entries.slice(0, most ?? count) as entry (entry.id)}
      {const { title, detail } = $derived(describe(entry))}
      <a class="row" href="#{pathOf(entry.kind, entry.id)}">
        <span class="grow">
          <strong>{title}</strong><br />
          <span class="muted small">{day(entry.created)} · {detail}</span>
        </span>
        <Icon name="next" />
      </a>
    {/each}
    {#if !most && entries.length > count}
      <button onclick={() => (count += PAGE)}>{t('show-more')}</button>
    {/if}
  </section>
{/if}

<style>
  a {
    padding-block: 0.5rem;
    color: inherit;
    text-decoration: none;
  }
  a + a {
    border-top: 1px solid var(--line);
  }
</style>
