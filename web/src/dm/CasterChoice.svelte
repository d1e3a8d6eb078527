<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words';
  import { chosenId, party } from './party';

  const members = $derived(party());
  const chosen = $derived(chosenId());
</script>

{#if members.length > 0}
  <Choice
    label={t('caster')}
    hideLabel
    options={members.map(({ id }) => id)}
    name={(it) => members.find(({ id }) => id === it)?.hero.name ?? ''}
    bind:value={chosen.value}
  />
{:else}
  <a class="button" href="#/dm/party">{t('choose-party')}</a>
{/if}
