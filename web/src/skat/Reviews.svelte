<script lang="ts">
  import Documents from '../ui/Documents.svelte';
  import OpenDocument from '../ui/OpenDocument.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { TABS } from './choices';
</script>

<Page title={t('skat')} up="/" tabs={TABS}>
  <div class="even">
    <a class="button primary" href="#/skat/deal">{t('enter-deal')}</a>
    <OpenDocument label={t('open-record')} />
  </div>
  <Documents kinds={['game']} heading={t('saved-games')} />
  <p class="muted small">{t('review-help')}</p>
</Page>
