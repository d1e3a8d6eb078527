<script lang="ts">
  import type { Component } from 'svelte';
  import Party from '../dm/Party.svelte';
  import RunePad from '../dm/RunePad.svelte';
  import Spellbook from '../dm/Spellbook.svelte';
  import Training from '../dm/Training.svelte';
  import Match from '../molkky/Match.svelte';
  import Matches from '../molkky/Matches.svelte';
  import NewMatch from '../molkky/NewMatch.svelte';
  import Statistics from '../molkky/Statistics.svelte';
  import Hand from '../skat/Hand.svelte';
  import Hint from '../skat/Hint.svelte';
  import List from '../skat/List.svelte';
  import Lists from '../skat/Lists.svelte';
  import NewDeal from '../skat/NewDeal.svelte';
  import NewList from '../skat/NewList.svelte';
  import Review from '../skat/Review.svelte';
  import Reviews from '../skat/Reviews.svelte';
  import { exportBackup } from '../storage/backup';
  import { pathOf } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import { theme } from '../storage/settings';
  import { store } from '../storage/store.svelte';
  import Page from '../ui/Page.svelte';
  import { locale, t } from '../words';
  import Home from './Home.svelte';
  import { route } from './router.svelte';
  import Settings from './Settings.svelte';
  import Toast from './Toast.svelte';

  const PAGES: Partial<Record<string, Component>> = {
    '/': Home,
    '/settings': Settings,
    '/molkky': Matches,
    '/molkky/new': NewMatch,
    '/molkky/statistics': Statistics,
    '/skat': Lists,
    '/skat/new': NewList,
    '/skat/hand': Hand,
    '/skat/hint': Hint,
    '/skat/reviews': Reviews,
    '/skat/deal': NewDeal,
    '/dm': RunePad,
    '/dm/spellbook': Spellbook,
    '/dm/training': Training,
    '/dm/party': Party,
  };
  const DOCUMENTS: Partial<Record<string, Component<{ entry: Stored }>>> = {
    match: Match,
    list: List,
    game: Review,
  };

  const Shown = $derived(PAGES[route.path]);
  const id = $derived(
    [...store.entries.values()].find((it) => pathOf(it.kind, it.id) === route.path)?.id,
  );
  const entry = $derived(store.entries.get(id ?? ''));
  const Document = $derived(entry && !entry.deleted ? DOCUMENTS[entry.kind] : undefined);

  $effect(() => {
    document.documentElement.lang = locale();
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{#key route.path}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if Shown}
      <Shown />
    {:else if Document && entry}
      <Document {entry} />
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
<Toast />
