<!-- Corrects the game, the declarer or the hands of a deal that was entered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, problemsOf, type Card, type TableReport } from '../../engine';
  import { toggled } from '../../storage/settings';
  import Dialog from '../../ui/Dialog.svelte';
  import Faults from '../../ui/Faults.svelte';
  import { t } from '../../words';
  import { reason } from '../../words/problems';
  import { correctDeal } from './corrections';
  import { dealText, type DealForm, type Pile } from './deal';
  import DealFields from './DealFields.svelte';

  /** `start` is the table before the first card. */
  const { id, start, close }: { id: string; start: TableReport; close: () => void } = $props();
  let form = $state(untrack(() => formOf(start)));
  const deal = $derived(dealText(form));

  function pileOf(cards: Card[]): Pile {
    const pile: Pile = $state({
      value: cards,
      toggle: (card) => (pile.value = toggled(pile.value, card)),
    });
    return pile;
  }

  function formOf({ contract, declarer, hands, skat, to_move }: TableReport): DealForm {
    const [fore, middle, rear] = hands;
    return {
      contract: { value: contract },
      declarer: { value: declarer },
      hands: { fore: pileOf(fore), middle: pileOf(middle), rear: pileOf(rear) },
      isEnding: { value: fore.length < engine.hand_size() },
      leader: { value: to_move ?? 'fore' },
      taken: pileOf(skat),
    };
  }

  async function save(): Promise<void> {
    if ('Ok' in deal && (await correctDeal(id, deal.Ok))) close();
  }
</script>

<Dialog title={t('correct-deal')} {close}>
  <DealFields bind:form />
  <Faults mild texts={problemsOf(deal).map(reason)} />
  <button class="primary" disabled={'Err' in deal} onclick={save}>{t('save')}</button>
</Dialog>
