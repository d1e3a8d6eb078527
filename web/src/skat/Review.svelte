<script lang="ts">
  import { engine, problemsOf, valueOf, type Card, type Forecast } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { apply } from '../storage/documents';
  import type { Stored } from '../storage/schema';
  import DocumentMenu from '../ui/DocumentMenu.svelte';
  import Faults from '../ui/Faults.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Progress from '../ui/Progress.svelte';
  import { t } from '../words';
  import { reasonFor } from '../words/problems';
  import { contractName, forecastText } from '../words/skat';
  import CardFace from './CardFace.svelte';
  import Comment from './Comment.svelte';
  import OpenCards from './OpenCards.svelte';
  import Moves from './Moves.svelte';

  const { entry }: { entry: Stored } = $props();
  const text = $derived(entry.text);
  const whole = $derived(engine.card_table(text, null));
  const game = $derived(valueOf(whole)?.played ?? []);
  /** The cards on the table: the game's first ones, or other cards that are being tried. */
  let played = $state.raw<Card[]>([]);
  const isInGame = $derived(played.every((card, at) => card === game[at]));
  const table = $derived(valueOf(engine.card_table(text, played)) ?? valueOf(whole));

  const reviewing = new Job('review');
  const judging = new Job('review');
  const solving = new Job('card_values');
  const review = $derived(valueOf(judging.result ?? reviewing.result));
  const move = $derived(isInGame ? review?.moves[played.length - 1] : undefined);
  const turning = $derived(review?.turning_move ?? null);
  const solved = $derived(solving.done === undefined ? valueOf(solving.result) : undefined);
  const bestValue = $derived(solved && 'value' in solved ? solved.value : undefined);

  $effect(() => {
    judging.clear();
    reviewing.refresh(text, false);
  });
  $effect(() => solving.refresh(text, played));

  const show = (count: number): void => void (played = game.slice(0, count));

  function valueAfter(card: Card): Forecast | undefined {
    const answer = solved?.cards?.find((it) => it.card === card);
    return answer && 'value' in answer ? answer.value : undefined;
  }

  /** Past the last card of a deal that was entered, a card is how the game went on. */
  async function play(card: Card): Promise<void> {
    const cards = [...played, card];
    const goesOn = isInGame && played.length === game.length;
    if (goesOn)
      await apply(entry.id, { deed: 'pick-card', card }, (text) => ({
        Ok: withCards(text, cards) ?? text,
      }));
    played = cards;
  }

  function replace(): void {
    void apply(entry.id, { deed: 'change' }, (text) => ({ Ok: withCards(text, played) ?? text }));
  }

  function withCards(text: string, cards: Card[]): string | undefined {
    return valueOf(engine.card_table(text, cards))?.text ?? undefined;
  }
</script>

<Page title={table ? contractName(table.contract) : t('review')} up="/skat/reviews" wide>
  {#snippet actions()}<DocumentMenu {entry} up="/skat/reviews" />{/snippet}
  <Faults texts={problemsOf(whole).map(reasonFor)} />
  {#if table}
    <div class="stack columns">
      <div class="stack">
        <OpenCards {table} turns={move?.turns ?? false} />
        <div class="even" data-repeat>
          <button aria-label={t('to-start')} disabled={played.length === 0} onclick={() => show(0)}>
            <Icon name="first" />
          </button>
          <button
            aria-label={t('card-back')}
            disabled={played.length === 0}
            onclick={() => (played = played.slice(0, -1))}
          >
            <Icon name="back" />
          </button>
          <button
            class="primary"
            aria-label={t('card-on')}
            disabled={!isInGame || played.length >= game.length}
            onclick={() => show(played.length + 1)}
          >
            <Icon name="next" />
          </button>
          <button
            aria-label={t('to-end')}
            disabled={isInGame && played.length >= game.length}
            onclick={() => show(game.length)}
          >
            <Icon name="last" />
          </button>
        </div>
        <div class="panel stack" aria-live="polite">
          {#if !isInGame}
            <p>{t('trying')}</p>
            <div class="chips">
              <button onclick={() => show(played.findIndex((card, at) => card !== game[at]))}>
                {t('back-to-game')}
              </button>
              {#if table.text}<button onclick={replace}>{t('keep-line')}</button>{/if}
            </div>
          {:else if move}
            <Comment {move} />
          {:else if review}
            <p>
              {t(review.winnable ? 'winnable' : 'not-winnable')}
              {#if typeof review.value === 'number'}{t('best-play-points', {
                  count: review.value,
                })}{/if}
              {#if review.needs.code !== 'win'}{t('needs-more')}{/if}
            </p>
          {/if}
          {#if !review}<Progress job={reviewing} />{/if}
        </div>
      </div>
      <div class="stack">
        {#if table.to_move}
          <section class="panel stack">
            <h2>
              {t(
                table.text && isInGame && played.length === game.length ? 'next-card' : 'try-card',
              )}
            </h2>
            <div class="cards" role="group" aria-label={t('try-card')}>
              {#each table.legal as card (card)}
                {const value = $derived(valueAfter(card))}
                <button
                  class={{ best: value !== undefined && value === bestValue }}
                  onclick={() => play(card)}
                >
                  <CardFace {card} />{value === undefined ? '…' : forecastText(value)}
                </button>
              {/each}
            </div>
            <p class="muted small">{t('try-card-help')}</p>
          </section>
        {/if}
        {#if review && review.moves.length > 0}
          <section class="panel stack">
            <h2>{t('the-play')}</h2>
            {#if turning === null}
              <p>{t('never-turned')}</p>
            {:else}
              <button onclick={() => show(turning + 1)}>{t('to-turning-card')}</button>
            {/if}
            {#if !judging.result && judging.done === undefined && review.moves.some((it) => it.better.length > 0)}
              <button onclick={() => judging.run(text, true)}>{t('judge')}</button>
            {/if}
            <Progress job={judging} />
            <Moves {review} at={isInGame ? played.length - 1 : -1} {show} />
          </section>
        {/if}
      </div>
    </div>
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.4rem, 1fr));
    gap: 0.375rem;
  }
  .cards button {
    flex-direction: column;
    gap: 0.125rem;
    padding: 0.375rem 0 0.25rem;
  }
  .best {
    border-color: var(--primary);
    background: var(--soft);
    box-shadow: inset 0 0 0 1px var(--primary);
  }
</style>
