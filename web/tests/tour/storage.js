export async function storage({ page }) {
  await page('/settings');
  await page('/');
}
