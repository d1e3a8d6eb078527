<script lang="ts">
  import { engine, type Card, type Seat, type SeenDraft } from '../../engine';
  import { Question } from '../../engine/question.svelte';
  import { act } from '../../storage/history';
  import { choice, setting } from '../../storage/settings';
  import Choice from '../../ui/Choice.svelte';
  import Faults from '../../ui/Faults.svelte';
  import Page from '../../ui/Page.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { t } from '../../words';
  import { reason } from '../../words/problems';
  import CardPicker from '../CardPicker.svelte';
  import { pile, storedContract, TABS } from '../choices';
  import { SEATS } from '../seats';
  import ContractFields from '../ContractFields.svelte';
  import PileChoice from '../PileChoice.svelte';
  import Auction from './Auction.svelte';
  import { bids } from './bids';
  import PlaceDialog from './PlaceDialog.svelte';
  import { add, played, takeOut } from './play';
  import Ranking from './Ranking.svelte';
  import Tricks from './Tricks.svelte';

  const readSeat = (text?: string): Seat | null => SEATS.find((it) => it === text) ?? null;

  const own = pile('skat-hint-own');
  const shown = pile('skat-hint-shown');
  const contract = storedContract('skat-hint-contract');
  const declarer = choice('skat-hint-declarer', SEATS, 'declarer');
  const seat = setting('skat-hint-seat', { read: readSeat, print: (it) => it ?? '' }, 'your-seat');
  const seen: SeenDraft = $derived({
    contract: contract.value,
    declarer: declarer.value,
    seat: seat.value,
    own: own.value.toSorted(),
    played: played.value,
    shown: shown.value.toSorted(),
    bids: bids.value,
  });
  const report = $derived(engine.check_seen(seen));
  const places = $derived(report.tricks.flat());
  const question = new Question('hint', 'skat-hint-asked', () => [seen]);

  const inPlay = $derived(seen.played.filter((card) => card !== null));
  const piles = $derived({
    own,
    played: { value: inPlay, toggle: togglePlayed },
    ...((report.shown || seen.shown.length > 0) && { [report.shown ?? 'shown']: shown }),
  });
  let chosen = $state('own');
  const filling = $derived(chosen in piles ? (chosen as keyof typeof piles) : 'own');
  let correcting = $state<number>();
  const place = $derived(places.find(({ at }) => at === correcting));

  /** Only the last card goes at a tap, so that a slip cannot move the others. */
  function togglePlayed(card: Card): void {
    const found = places.find((it) => it.card === card);
    if (!found) void add(card);
    else if (found === places.at(-1)) void takeOut(found);
    else correcting = found.at;
  }

  function whatIsDue(): string {
    const { next } = report;
    if (!seen.seat) return t('choose-your-seat');
    if (!next) return t('play-is-over');
    if (next.at < places.length) return t('fill-the-gap', { trick: next.trick });
    const due = { trick: next.trick, seat: t(next.seat ?? seen.seat) };
    return t(next.seat === seen.seat ? 'your-turn' : 'not-your-turn', due);
  }

  function clear(): void {
    void act({ deed: 'clear' }, (draft) => {
      [own, played, shown].forEach((it) => it.write(draft, []));
      seat.write(draft, null);
      bids.write(draft, null);
    });
    chosen = 'own';
  }
</script>

<Page title={t('skat')} up="/" tabs={TABS} wide undoable>
  <div class="stack columns">
    <div class="stack">
      <ContractFields bind:contract={contract.value} bind:declarer={declarer.value} />
      <Choice
        label={t('your-seat')}
        options={SEATS}
        name={(it) => t(it ?? '')}
        bind:value={seat.value}
      />
      <PileChoice
        label={t(`pile-${filling}-help`)}
        {piles}
        name={(it) => t(`pile-${it}`)}
        bind:value={() => filling, (it) => (chosen = it)}
      />
      <CardPicker picked={piles[filling].value} toggle={piles[filling].toggle} />
    </div>
    <section class="panel stack">
      <div class="row">
        <h2 class="grow">{t('hint')}</h2>
        <button onclick={clear}>{t('clear')}</button>
      </div>
      {#if places.length > 0}<Tricks tricks={report.tricks} pick={(at) => (correcting = at)} />{/if}
      <Auction declarer={declarer.value} />
      <p aria-live="polite">{whatIsDue()}</p>
      <Faults mild texts={seen.own.length > 0 ? report.errors.map(reason) : []} />
      {#if !question.isAsked}
        <button class="primary" disabled={!report.is_ready} onclick={() => question.ask()}>
          {t('which-card')}
        </button>
      {/if}
      <Progress job={question} />
      {#if question.answer}
        <Ranking hint={question.answer} />
      {:else}
        <p class="muted small">{t('hint-help')}</p>
      {/if}
    </section>
  </div>
</Page>
{#if place}<PlaceDialog {seen} {place} close={() => (correcting = undefined)} />{/if}
