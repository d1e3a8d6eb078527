<!-- Corrects one place in the play. -->
<script lang="ts">
  import type { Card, PlaceReport, SeenDraft } from '../../engine';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import CardPicker from '../CardPicker.svelte';
  import { makeRoom, replace, takeOut } from './play';

  const { seen, place, close }: { seen: SeenDraft; place: PlaceReport; close: () => void } =
    $props();
  const title = $derived(
    [t('trick-number', { trick: place.trick }), place.seat && t(place.seat)]
      .filter(Boolean)
      .join(', '),
  );

  async function closeAfter(correction: Promise<boolean>): Promise<void> {
    if (await correction) close();
  }

  const pick = (card: Card): unknown => closeAfter(replace(seen, place, card));
</script>

<Dialog {title} {close}>
  <p class="muted small">{t('which-card-was-it')}</p>
  <CardPicker picked={place.card ? [place.card] : []} toggle={pick} />
  <div class="chips">
    <button onclick={() => closeAfter(takeOut(place))}>
      {t(place.card ? 'take-card-out' : 'close-gap')}
    </button>
    <button onclick={() => closeAfter(makeRoom(place))}>{t('card-missing-before')}</button>
  </div>
</Dialog>
