<script lang="ts">
  import Documents from '../ui/Documents.svelte';
  import OpenDocument from '../ui/OpenDocument.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { TABS } from './choices';
</script>

<Page title={t('skat')} up="/" tabs={TABS}>
  <div class="even">
    <a class="button primary" href="#/skat/new">{t('new-list')}</a>
    <OpenDocument label={t('open')} />
  </div>
  <Documents kinds={['list']} heading={t('lists')} />
  <p class="muted small">{t('skat-rules')}</p>
</Page>
