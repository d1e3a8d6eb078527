<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';

  interface Props {
    canGoBack: boolean;
    canGoOn: boolean;
    isAtEnd: boolean;
    toStart: () => void;
    back: () => void;
    on: () => void;
    toEnd: () => void;
  }
  const { canGoBack, canGoOn, isAtEnd, toStart, back, on, toEnd }: Props = $props();
</script>

<div class="even" data-repeat>
  <button aria-label={t('to-start')} disabled={!canGoBack} onclick={toStart}>
    <Icon name="first" />
  </button>
  <button aria-label={t('card-back')} disabled={!canGoBack} onclick={back}>
    <Icon name="back" />
  </button>
  <button class="primary" aria-label={t('card-on')} disabled={!canGoOn} onclick={on}>
    <Icon name="next" />
  </button>
  <button aria-label={t('to-end')} disabled={isAtEnd} onclick={toEnd}><Icon name="last" /></button>
</div>
