<script lang="ts">
  import type { Cast, RunePayment, Spell } from '../engine';
  import { decimal, t } from '../words';
  import { effectsText, span } from './words';

  /** Without `spell`, only the cost is shown: the rest would give away a spell that is still hidden. */
  const { cast, spell }: { cast: Cast; spell: Spell | null } = $props();
  const runes = (isMeant: (payment: RunePayment) => boolean): string =>
    cast.payments
      .filter(isMeant)
      .map((it) => it.rune)
      .join(', ');
  const beyond = $derived(runes((it) => it.beyond_pool));
  const rests = $derived(runes((it) => it.rest_first));
</script>

{#if beyond}
  <p class="notice bad">{t('beyond', { runes: beyond })}</p>
{:else if rests}
  <p class="notice">{t('rest-before', { runes: rests })}</p>
{/if}
<dl>
  <dt>{t('runes')}</dt>
  <dd>{cast.payments.map((it) => `${it.rune} ${it.mana}`).join(' + ')}</dd>
  {#if spell && cast.level_needed !== null}
    <dt>{t(`skill-${spell.skill}`)}</dt>
    <dd>
      {t('level-needed', { level: cast.level_needed })}{cast.level === null
        ? ''
        : t('level-had', { level: cast.level })}
    </dd>
  {/if}
  {#if spell && cast.expected_mana !== null}
    <dt>{t('per-success')}</dt>
    <dd>{decimal(cast.expected_mana, 1)} {t('mana')}</dd>
  {/if}
  {#if spell && cast.experience}
    <dt>{t('experience')}</dt>
    <dd>
      {span(cast.experience.success)}{cast.experience.failure
        ? t('on-failure', { amount: span(cast.experience.failure) })
        : ''}
    </dd>
  {/if}
  {#if spell && cast.effects.length > 0}
    <dt>{t('effect')}</dt>
    <dd>{effectsText(cast)}</dd>
  {/if}
</dl>
{#if spell?.kind === 'potion'}<p class="muted small">{t('needs-flask')}</p>{/if}
{#if spell?.caveat}<p class="muted small">{t(`caveat-${spell.caveat}`)}</p>{/if}
{#if spell?.game === 'dm2' && cast.experience?.failure}<p class="muted small">
    {t('caveat-dm2')}
  </p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.25rem 0.75rem;
  }
  dt {
    color: var(--muted);
  }
</style>
