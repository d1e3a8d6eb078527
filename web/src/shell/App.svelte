<script lang="ts">
  import { exportBackup } from '../storage/backup';
  import { pathOf } from '../storage/documents';
  import { theme } from '../storage/settings';
  import { store } from '../storage/store.svelte';
  import Page from '../ui/Page.svelte';
  import { loadWords, locale, t } from '../words';
  import Consequences from './Consequences.svelte';
  import Home from './Home.svelte';
  import NotLoaded from './NotLoaded.svelte';
  import { DOCUMENTS, load, PAGES } from './pages';
  import { route } from './router.svelte';
  import Toast from './Toast.svelte';

  const id = $derived(
    [...store.entries.values()].find((it) => pathOf(it.kind, it.id) === route.path)?.id,
  );
  const entry = $derived(store.entries.get(id ?? ''));
  const page = $derived(entry && !entry.deleted ? DOCUMENTS[entry.kind] : PAGES[route.path]);

  $effect(() => {
    document.documentElement.lang = locale();
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{#await loadWords() catch error}
  <NotLoaded {error} />
{/await}
{#key route.path}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if route.path === '/'}
      <Home />
    {:else if page}
      {#await load(page)}
        <progress aria-label={t('loading')}></progress>
      {:then Shown}
        <Shown {entry} />
      {:catch error}
        <Page title={t('not-loaded')} up="/"><NotLoaded {error} /></Page>
      {/await}
    {:else}
      <Page title={t('not-found')} up="/"><p>{t('not-found-help')}</p></Page>
    {/if}
    {#snippet failed(error)}
      <Page title={t('page-failed')} up="/">
        <p>{t('page-failed-help', { error: String(error) })}</p>
        <button onclick={exportBackup}>{t('export-backup')}</button>
      </Page>
    {/snippet}
  </svelte:boundary>
{/key}
<Consequences />
<Toast />

<style>
  /* A page from the cache is there before this shows. */
  progress {
    display: block;
    width: 12rem;
    margin: 40vh auto 0;
    animation: hidden 0.3s;
  }
  @keyframes hidden {
    from,
    to {
      opacity: 0;
    }
  }
</style>
