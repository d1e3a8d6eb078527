<script lang="ts" generics="Name extends string">
  import type { Picks } from '../storage/settings';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    label: string;
    piles: Record<Name, Picks>;
    name: (pile: Name) => string;
    /** The pile that the picker fills. */
    value: Name;
  }
  let { label, piles, name, value = $bindable() }: Props = $props();
</script>

<Choice {label} options={Object.keys(piles) as Name[]} {name} bind:value>
  {#snippet face(pile)}<span>{name(pile)}<br />{piles[pile].value.length}</span>{/snippet}
</Choice>
