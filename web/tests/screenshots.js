// `npm run screenshots` leaves every screen in test-results/screens, to be looked at.

import { test } from './app.js';
import { lendJapaneseFont } from './font.js';
import { tour, WALKS } from './tour/index.js';

const SMALL = { width: 320, height: 640 };
const LAPTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 };
const LOOKS = {
  phone: { locale: 'en', colorScheme: 'light', viewport: { width: 360, height: 780 } },
  small: { locale: 'de', colorScheme: 'dark', viewport: SMALL },
  desktop: { locale: 'en', ...LAPTOP },
  night: { locale: 'de', colorScheme: 'dark', ...LAPTOP },
  finnish: { locale: 'fi', viewport: SMALL },
  french: { locale: 'fr', viewport: SMALL },
  japanese: { locale: 'ja', viewport: SMALL },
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
          if (/^(list$|print-)/.test(screen)) await page.pdf({ path: `${path}.pdf`, format: 'A4' });
        };
        if (look.locale === 'ja') await lendJapaneseFont(page);
        await tour(app, look.locale, photograph, [walk]);
      });
    }
  });
}
