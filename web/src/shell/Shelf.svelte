<!-- The saved documents of one kind, with the ways to a new one. -->
<script lang="ts">
  import Opened from '../files/Opened.svelte';
  import { Opening } from '../files/opening.svelte';
  import { TABS as MOLKKY } from '../molkky/words';
  import { TABS as SKAT } from '../skat/choices';
  import type { Kind } from '../storage/schema';
  import Documents from '../ui/Documents.svelte';
  import OpenDocument from '../ui/OpenDocument.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { route } from './router.svelte';

  interface Shelf {
    kind: Kind;
    tabs: Record<string, string>;
    /** The path of the form for a new one. */
    form: string;
    messages: Record<'title' | 'create' | 'open' | 'heading' | 'help', string>;
  }

  const SHELVES: Partial<Record<string, Shelf>> = {
    '/molkky': {
      kind: 'match',
      tabs: MOLKKY,
      form: '/molkky/new',
      messages: {
        title: 'molkky',
        create: 'new-match',
        open: 'open',
        heading: 'matches',
        help: 'molkky-rules',
      },
    },
    '/skat': {
      kind: 'list',
      tabs: SKAT,
      form: '/skat/new',
      messages: {
        title: 'skat',
        create: 'new-list',
        open: 'open',
        heading: 'lists',
        help: 'skat-rules',
      },
    },
    '/skat/reviews': {
      kind: 'game',
      tabs: SKAT,
      form: '/skat/deal',
      messages: {
        title: 'skat',
        create: 'enter-deal',
        open: 'open-record',
        heading: 'saved-games',
        help: 'review-help',
      },
    },
  };

  const { kind, tabs, form, messages } = SHELVES[route.path] as Shelf;
  const opening = new Opening();
</script>

<Page title={t(messages.title)} up="/" {tabs}>
  <div class="even">
    <a class="button primary" href="#{form}">{t(messages.create)}</a>
    <OpenDocument label={t(messages.open)} {opening} />
  </div>
  <Opened {opening} {kind} />
  <Documents kinds={[kind]} heading={t(messages.heading)} />
  <p class="muted small">{t(messages.help)}</p>
</Page>
