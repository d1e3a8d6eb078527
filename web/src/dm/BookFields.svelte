<script lang="ts">
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { depth, depths, game, games, knowsDepths } from './party';

  const played = game();
  const reached = depth();
</script>

<div class="even">
  <Select
    label={t('game')}
    options={games()}
    name={(it) => t(`game-${it}`)}
    bind:value={played.value}
  />
  {#if knowsDepths()}
    <Select
      label={t('spoiler-guard')}
      options={depths()}
      name={(level) => t('depth', { level: level === '0' ? 'hall' : level })}
      bind:value={reached.value}
    />
  {/if}
</div>
