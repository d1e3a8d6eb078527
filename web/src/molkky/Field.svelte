<!-- A name or a number, with what is wrong with it right below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: string;
    fault?: string;
    /** The label stands in the empty field, and not above it. */
    isBare?: boolean;
    isNumber?: boolean;
    /** Buttons beside it. */
    children?: Snippet;
  }
  let { label, value = $bindable(), fault, isBare, isNumber, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label class={{ unseen: isBare }} for={id}>{label}</label>
  <div class="beside">
    <input
      {id}
      placeholder={isBare ? label : undefined}
      inputmode={isNumber ? 'numeric' : undefined}
      autocomplete="off"
      enterkeyhint="next"
      aria-invalid={fault !== undefined}
      aria-describedby={fault && `${id}-fault`}
      bind:value
    />
    {@render children?.()}
  </div>
  {#if fault}<p class="minus" id="{id}-fault" role="alert">{label}: {fault}</p>{/if}
</div>

<style>
  .field {
    position: relative;
  }
  .beside {
    display: flex;
    color: var(--ink);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
