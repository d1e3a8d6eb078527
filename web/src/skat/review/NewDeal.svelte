<script lang="ts">
  import { problemsOf } from '../../engine';
  import { goOnceStored } from '../../shell/router.svelte';
  import { add } from '../../storage/documents';
  import type { Draft } from '../../storage/draft';
  import { act } from '../../storage/history';
  import { choice, flag } from '../../storage/settings';
  import { store } from '../../storage/store.svelte';
  import Faults from '../../ui/Faults.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { reason } from '../../words/problems';
  import { pile, storedContract } from '../choices';
  import { SEATS } from '../seats';
  import { dealText } from './deal';
  import DealFields from './DealFields.svelte';

  let form = $state({
    contract: storedContract('skat-deal-contract'),
    declarer: choice('skat-deal-declarer', SEATS, 'declarer'),
    hands: {
      fore: pile('skat-deal-fore'),
      middle: pile('skat-deal-middle'),
      rear: pile('skat-deal-rear'),
    },
    isEnding: flag('skat-deal-ending', 'ending'),
    leader: choice('skat-deal-leader', SEATS, 'leader'),
    taken: pile('skat-deal-taken'),
  });
  const deal = $derived(dealText(form));
  let wasRefused = $state(false);

  function clear(draft: Draft): void {
    [...Object.values(form.hands), form.taken].forEach((it) => it.write(draft, []));
  }

  async function keep(text: string): Promise<string> {
    const path = await add('game', text);
    await store.write(clear);
    return path;
  }

  async function start(): Promise<void> {
    await store.settled();
    wasRefused = 'Err' in deal;
    if ('Ok' in deal) await goOnceStored(keep(deal.Ok), true);
  }
</script>

<Page title={t('enter-deal')} up="/skat/reviews" undoable>
  <DealFields bind:form />
  <Faults texts={wasRefused ? problemsOf(deal).map(reason) : []} />
  <div class="even">
    <button onclick={() => act({ deed: 'clear' }, clear)}>{t('clear')}</button>
    <button class="primary" onclick={start}>{t('to-the-table')}</button>
  </div>
</Page>
