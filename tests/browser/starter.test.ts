import { openShop } from '@standin/installers/shop/server';
import { expect, onTestFinished, test } from 'vitest';
import { startRig } from '../support/rig.ts';
import { startStarter } from '../support/starter.ts';

test(
  'the real starter model chooses from a list and submits, from the popup in Firefox',
  { timeout: 1_800_000 },
  async () => {
    const [starter, shop] = await Promise.all([startStarter(), openShop()]);
    const rig = await startRig('firefox', { settings: starter.settings });
    for (const { close } of [starter, shop, rig]) onTestFinished(async () => void (await close()));

    await rig.open(`${shop.url}/product/teapot`);
    await rig.ui.start('Pick the medium size, then add it to the basket');
    await rig.ui.find('[data-status]:not([data-status=running])', 600_000);
    expect(shop.state.basket).toMatchObject([{ product: { id: 'teapot' }, size: 'Medium' }]);
    await rig.ui.shows('Done ·');
  },
);
