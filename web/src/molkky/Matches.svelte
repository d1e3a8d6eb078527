<script lang="ts">
  import Documents from '../ui/Documents.svelte';
  import OpenDocument from '../ui/OpenDocument.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { TABS } from './words';
</script>

<Page title={t('molkky')} up="/" tabs={TABS}>
  <div class="even">
    <a class="button primary" href="#/molkky/new">{t('new-match')}</a>
    <OpenDocument label={t('open')} />
  </div>
  <Documents kinds={['match']} heading={t('matches')} />
  <p class="muted small">{t('molkky-rules')}</p>
</Page>
