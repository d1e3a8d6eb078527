<script lang="ts">
  import { engine, valueOf, type Seen } from '../engine';
  import { Job } from '../engine/job.svelte';
  import { act } from '../storage/history';
  import { choice } from '../storage/settings';
  import Faults from '../ui/Faults.svelte';
  import Page from '../ui/Page.svelte';
  import Progress from '../ui/Progress.svelte';
  import { decimal, t } from '../words';
  import { reason } from '../words/problems';
  import { chanceText } from '../words/skat';
  import CardFace from './CardFace.svelte';
  import CardPicker from './CardPicker.svelte';
  import CardRow from './CardRow.svelte';
  import { pile, SEATS, storedContract, TABS } from './choices';
  import ContractFields from './ContractFields.svelte';
  import PileChoice from './PileChoice.svelte';

  const NAMES = ['own', 'played', 'shown'] as const;
  const piles = {
    own: pile('skat-hint-own'),
    played: pile('skat-hint-played'),
    shown: pile('skat-hint-shown'),
  };
  const contract = storedContract('skat-hint-contract');
  const declarer = choice('skat-hint-declarer', SEATS);
  let filling = $state<(typeof NAMES)[number]>('own');
  const seen: Seen = $derived({
    contract: contract.value,
    declarer: declarer.value,
    own: piles.own.value,
    played: piles.played.value,
    shown: piles.shown.value,
  });
  const problems = $derived(engine.check_view(seen));
  const job = new Job('hint');
  const hint = $derived(valueOf(job.result));

  $effect(() => {
    void seen;
    return () => job.clear();
  });
</script>

<Page title={t('skat')} up="/" tabs={TABS} wide>
  <div class="stack columns">
    <div class="stack">
      <ContractFields bind:contract={contract.value} bind:declarer={declarer.value} />
      <PileChoice
        label={t(`pile-${filling}-help`)}
        {piles}
        name={(it) => t(`pile-${it}`)}
        bind:value={filling}
      />
      <CardPicker picked={piles[filling].value} toggle={piles[filling].toggle} />
      <div class="row">
        <p class="grow"><CardRow cards={piles.played.value} /></p>
        <button
          onclick={() =>
            act({ deed: 'clear' }, (draft) => NAMES.forEach((it) => piles[it].write(draft, [])))}
        >
          {t('clear')}
        </button>
      </div>
    </div>
    <section class="panel stack">
      <h2>{t('hint')}</h2>
      <Faults mild texts={seen.own.length > 0 ? problems.map(reason) : []}>
        <p>{t('hint-faults-help')}</p>
      </Faults>
      {#if job.done === undefined && !hint}
        <button class="primary" disabled={problems.length > 0} onclick={() => job.run(seen)}>
          {t('which-card')}
        </button>
      {/if}
      <Progress {job} />
      {#if hint}
        <table>
          <thead>
            <tr>
              <th>{t('card-heading')}</th><th>{t('your-side-wins')}</th><th>{t('its-points')}</th>
            </tr>
          </thead>
          <tbody>
            {#each hint.cards as { card, win_chance, margin, points } (card)}
              <tr>
                <td><CardFace {card} /></td>
                <td>{chanceText(win_chance, margin)}</td>
                <td>
                  {points ? `${decimal(points.value, 1)} ± ${decimal(points.margin, 1)}` : '–'}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="muted small" role="status">
          {t('hint-caveat', {
            samples: hint.samples,
            layouts: hint.layouts,
          })}
        </p>
      {:else}
        <p class="muted small">{t('hint-help')}</p>
      {/if}
    </section>
  </div>
</Page>
