<script lang="ts" generics="Name extends string">
  import type { Card } from '../engine';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    label: string;
    piles: Record<Name, { value: Card[] }>;
    name: (pile: Name) => string;
    /** The pile that the picker fills. */
    value: Name;
  }
  let { label, piles, name, value = $bindable() }: Props = $props();
</script>

<Choice {label} options={Object.keys(piles) as Name[]} {name} bind:value>
  {#snippet face(pile)}<span>{name(pile)}<br />{piles[pile].value.length}</span>{/snippet}
</Choice>
