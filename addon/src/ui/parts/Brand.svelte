<script lang="ts">
  let { title = 'Standin', size = 24 } = $props();
</script>

<div class="row grow">
  <img src="/icons/icon.svg" alt="" width={size} height={size} />
  <h1 style:font-size="{size * 0.7}px">{title}</h1>
</div>
