// `npm run screenshots` leaves every screen in test-results/screens, to be looked at.

import { test } from './app.js';
import { tour, WALKS } from './tour/index.js';

const LOOKS = {
  phone: { locale: 'en', colorScheme: 'light' },
  small: { locale: 'de', colorScheme: 'dark', viewport: { width: 320, height: 640 } },
  desktop: { locale: 'en', viewport: { width: 1200, height: 800 }, deviceScaleFactor: 1 },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use(look);
    for (const walk of WALKS) {
      test(walk.name, async ({ app, page }) => {
        const photograph = async (screen) => {
          const path = `test-results/screens/${name}-${screen}`;
          await page.evaluate(() => scrollTo(0, 0));
          await page.screenshot({ path: `${path}.png` });
          await page.screenshot({ path: `${path}-whole.png`, fullPage: true });
          if (screen === 'list') await page.pdf({ path: `${path}.pdf` });
        };
        await tour(app, look.locale, photograph, [walk]);
      });
    }
  });
}
