<script lang="ts">
  import Select from '../ui/Select.svelte';
  import { t } from '../words';
  import { choices, depth, depths, game, knowsDepths } from './party';

  const [played, reached] = [game(), depth()];
</script>

<div class="even">
  <Select
    label={t('game')}
    options={choices().games.map(([name]) => name)}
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
