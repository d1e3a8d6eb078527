<!-- The page that a code's link leads to. Without a code, it scans one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { deskFor } from '../desk/days';
  import Handover from '../desk/Handover.svelte';
  import type { ListOrMatch } from '../engine';
  import Opened from '../files/Opened.svelte';
  import { Opening } from '../files/opening.svelte';
  import { go, goFrom, route } from '../shell/router.svelte';
  import { pathOf } from '../storage/documents';
  import Faults from '../ui/Faults.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { ofCode } from './played';
  import Scanner from './Scanner.svelte';

  const opening = new Opening();
  let faults = $state<string[]>([]);
  /** One who has come by a link is not asked for the camera. */
  let isScanning = $state(route.query === '');
  let handedIn = $state.raw<ListOrMatch>();
  const day = $derived(handedIn && deskFor(handedIn));

  $effect(() => {
    const code = route.query;
    if (code) untrack(() => void follow(code));
  });

  async function follow(code: string): Promise<void> {
    isScanning = false;
    // Back would otherwise open it again.
    go('/code', true);
    const received = await ofCode(code);
    faults = 'faults' in received ? received.faults : [];
    if ('played' in received) take(received.played);
  }

  function take(played: ListOrMatch): void {
    isScanning = false;
    if (deskFor(played)) handedIn = played;
    else void opening.addPlayed(played);
  }

  function openInstead(played: ListOrMatch): void {
    handedIn = undefined;
    void opening.addPlayed(played);
  }
</script>

<Page title={t('scan-code')} up="/">
  <Faults texts={faults} />
  {#if isScanning}
    <Scanner {take} />
  {:else}
    <button class="primary" onclick={() => (isScanning = true)}>{t('scan-code')}</button>
  {/if}
  <Opened {opening} />
  <p class="muted small">{t('scan-help')}</p>
</Page>

{#if handedIn && day}
  {const [played, path] = $derived([handedIn, pathOf(day.kind, day.id)] as const)}
  <Handover
    {day}
    {played}
    close={() => (handedIn = undefined)}
    done={() => goFrom('/code', path, true)}
  >
    <button onclick={() => openInstead(played)}>{t('open-instead')}</button>
  </Handover>
{/if}
