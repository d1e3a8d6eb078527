<script lang="ts">
  import { untrack } from 'svelte';
  import { engine, problemsOf, valueOf, type Card } from '../../engine';
  import { Job } from '../../engine/job.svelte';
  import { Question } from '../../engine/question.svelte';
  import { settingOf, type Stored } from '../../storage/schema';
  import DocumentMenu from '../../ui/DocumentMenu.svelte';
  import Faults from '../../ui/Faults.svelte';
  import Page from '../../ui/Page.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { t } from '../../words';
  import { reasonFor } from '../../words/problems';
  import { contractName } from '../../words/skat';
  import { bookmark, moveBookmark, within, type Bookmark } from './bookmark';
  import Comment from './Comment.svelte';
  import { correctPlay, keepFirstCards } from './corrections';
  import DealDialog from './DealDialog.svelte';
  import LegalCards from './LegalCards.svelte';
  import Moves from './Moves.svelte';
  import OpenCards from './OpenCards.svelte';
  import Result from './Result.svelte';
  import Stepper from './Stepper.svelte';

  const { entry }: { entry: Stored } = $props();
  const id = untrack(() => entry.id);
  const text = $derived(entry.text);
  const whole = $derived(engine.card_table(text, null));
  const game = $derived(valueOf(whole)?.played ?? []);
  const { count, tried } = $derived(within(text, game, bookmark(id)));
  const table = $derived(valueOf(engine.card_table(text, [...game.slice(0, count), ...tried])));
  const isTrying = $derived(tried.length > 0);
  const isAtEnd = $derived(!isTrying && count === game.length);
  /** A record is the server's word, and stays as it is. */
  const isEntered = $derived(Boolean(table?.text));
  let isCorrecting = $state(false);
  let cardTable = $state<HTMLElement>();

  const reviewing = new Job('review');
  const judging = new Question('review', settingOf(id, 'skat-judged'), () => [text, true]);
  const review = $derived(valueOf(judging.answer ?? reviewing.result));
  const move = $derived(isTrying ? undefined : review?.moves[count - 1]);

  $effect(() => reviewing.refresh(text, false));

  function step(to: (at: Bookmark) => Bookmark): Promise<boolean> {
    return moveBookmark(id, (at) => to(within(text, game, at)));
  }

  const show = (count: number): unknown => step(() => ({ count, tried: [] }));

  function back({ count, tried }: Bookmark): Bookmark {
    return tried.length > 0 ? { count, tried: tried.slice(0, -1) } : { count: count - 1, tried };
  }

  async function scrollToCard(count: number): Promise<void> {
    await show(count);
    cardTable?.scrollIntoView({ block: 'nearest' });
  }

  /** Past the last card of a deal that was entered, a card is how the game went on. */
  function play(card: Card): unknown {
    if (isEntered && isAtEnd) return record([...game, card]);
    return step(({ count, tried }) => ({ count, tried: [...tried, card] }));
  }

  async function record(cards: Card[]): Promise<void> {
    if (await correctPlay(id, cards)) await show(cards.length);
  }
</script>

<Page
  title={table ? contractName(table.contract) : t('review')}
  up="/skat/reviews"
  wide
  undoable={isEntered}
>
  {#snippet actions()}
    <DocumentMenu {entry} up="/skat/reviews">
      {#snippet children(close)}
        {#if isEntered}
          <button onclick={() => (close(), (isCorrecting = true))}>{t('correct-deal')}</button>
        {/if}
      {/snippet}
    </DocumentMenu>
  {/snippet}
  <Faults texts={problemsOf(whole).map(reasonFor)} />
  {#if table}
    <div class="stack columns">
      <div class="stack" bind:this={cardTable}>
        <OpenCards {table} turns={move?.turns ?? false} />
        <Stepper
          canGoBack={table.played.length > 0}
          canGoOn={!isTrying && !isAtEnd}
          {isAtEnd}
          toStart={() => show(0)}
          back={() => step(back)}
          on={() => step(({ count }) => ({ count: count + 1, tried: [] }))}
          toEnd={() => show(game.length)}
        />
        <div class="panel stack" aria-live="polite">
          {#if isTrying}
            <p>{t('trying')}</p>
            <div class="chips">
              <button onclick={() => show(count)}>{t('back-to-game')}</button>
              {#if isEntered}
                <button onclick={() => record(table.played)}>{t('keep-line')}</button>
              {/if}
            </div>
          {:else if move}
            <Comment {move} />
          {:else}
            <Result result={engine.game_result(text)} bid={table.bid} />
            {#if review}
              <p>
                {t(review.winnable ? 'winnable' : 'not-winnable')}
                {#if typeof review.value === 'number'}
                  {t('best-play-points', { count: review.value })}
                {/if}
                {#if review.needs.code !== 'win'}{t('needs-more')}{/if}
              </p>
            {/if}
          {/if}
          {#if !review}<Progress job={reviewing} />{/if}
        </div>
      </div>
      <div class="stack">
        <LegalCards
          {text}
          {table}
          heading={t(isEntered && isAtEnd ? 'next-card' : 'try-card')}
          {play}
        />
        {#if review && review.moves.length > 0}
          <section class="panel stack">
            <h2>{t('the-play')}</h2>
            {#if move || isTrying}<Result result={review.result} bid={review.bid} />{/if}
            <Moves {review} at={isTrying ? -1 : count - 1} show={scrollToCard} />
            {#if !judging.isAsked && review.moves.some((it) => it.better.length > 0)}
              <button onclick={() => judging.ask()}>{t('judge')}</button>
            {/if}
            <Progress job={judging} />
            {#if isEntered && !isTrying && !isAtEnd}
              <button class="danger" onclick={() => keepFirstCards(id, count)}>
                {t('cut-play', { count: game.length - count })}
              </button>
            {/if}
          </section>
        {/if}
      </div>
    </div>
  {/if}
</Page>
{#if isCorrecting}
  {const start = $derived(valueOf(engine.card_table(text, [])))}
  {#if start}<DealDialog {id} {start} close={() => (isCorrecting = false)} />{/if}
{/if}
