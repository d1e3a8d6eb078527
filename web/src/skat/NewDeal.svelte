<script lang="ts">
  import { engine, problemsOf, type Card, type Seat } from '../engine';
  import { go } from '../shell/router.svelte';
  import { pathOf } from '../storage/documents';
  import { act } from '../storage/history';
  import { choice } from '../storage/settings';
  import { store } from '../storage/store.svelte';
  import Faults from '../ui/Faults.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { reason } from '../words/problems';
  import CardPicker from './CardPicker.svelte';
  import { pile, SEATS, storedContract } from './choices';
  import ContractFields from './ContractFields.svelte';
  import PileChoice from './PileChoice.svelte';

  const hands = {
    fore: pile('skat-deal-fore'),
    middle: pile('skat-deal-middle'),
    rear: pile('skat-deal-rear'),
  };
  const contract = storedContract('skat-deal-contract');
  const declarer = choice('skat-deal-declarer', SEATS);
  let seat = $state<Seat>('fore');
  let faults = $state<string[]>([]);
  const missing = (seat: Seat): number => engine.hand_size() - hands[seat].value.length;
  const clear = (): unknown =>
    act({ deed: 'clear' }, (draft) => SEATS.forEach((it) => hands[it].write(draft, [])));

  async function toggle(card: Card): Promise<void> {
    await hands[seat].toggle(card);
    faults = [];
    if (missing(seat) === 0) seat = SEATS.find((it) => missing(it) > 0) ?? seat;
  }

  async function start(): Promise<void> {
    const deal = engine.new_deal(contract.value, declarer.value, [
      hands.fore.value,
      hands.middle.value,
      hands.rear.value,
    ]);
    faults = problemsOf(deal).map(reason);
    if ('Err' in deal) return;
    const id = await store.create('game', deal.Ok);
    clear();
    go(pathOf('game', id), true);
  }
</script>

<Page title={t('enter-deal')} up="/skat/reviews">
  <ContractFields bind:contract={contract.value} bind:declarer={declarer.value} />
  <PileChoice label={t('deal-help')} piles={hands} name={(it) => t(it)} bind:value={seat} />
  <CardPicker picked={hands[seat].value} taken={SEATS.flatMap((it) => hands[it].value)} {toggle} />
  <Faults texts={faults} />
  <div class="even">
    <button onclick={clear}>{t('clear')}</button>
    <button class="primary" onclick={start}>{t('to-the-table')}</button>
  </div>
</Page>
