<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly T[];
    name: (option: T) => string;
    value: T;
  }
  let { label, options, name, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select
    {id}
    value={options.indexOf(value)}
    onchange={(event) => (value = options[event.currentTarget.selectedIndex] as T)}
  >
    {#each options as option, index (index)}<option value={index}>{name(option)}</option>{/each}
  </select>
</div>
