<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="chip"><input type="checkbox" bind:checked />{label}</label>
