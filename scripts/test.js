import { prepareCheckout, run, tool } from './checkout.js';

await prepareCheckout(['client', 'command']);
run(tool('vitest'), ['run'], { stdout: 1 });

const { findChromium } = await import('./chromium.js');
if (findChromium()) {
  await prepareCheckout(['console']);
  run(tool('playwright'), ['test'], { stdout: 1 });
} else {
  console.log('Browser tests were skipped: no Chromium was found. Put it on PATH or set FORGE_CHROMIUM.');
}
