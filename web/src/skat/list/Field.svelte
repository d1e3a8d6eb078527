<!-- A text field with its fault right below it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { t } from '../../words';

  interface Props extends Pick<HTMLInputAttributes, 'inputmode' | 'placeholder'> {
    label: string;
    typed: string;
    fault?: string;
    hideLabel?: boolean;
  }
  let { label, typed = $bindable(), fault, hideLabel = false, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={{ unseen: hideLabel }}>{label}</label>
  <input
    {id}
    autocomplete="off"
    aria-invalid={fault !== undefined}
    aria-describedby={fault && `${id}-fault`}
    bind:value={typed}
    {...rest}
  />
  {#if fault}<p id="{id}-fault" class="minus" role="alert">
      {t('fault-in-field', { label, fault })}
    </p>{/if}
</div>

<style>
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
