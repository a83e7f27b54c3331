import { build, prepareCheckout } from './checkout.js';
import { undoGlobalLink } from './global-git-install.js';

const refill = undoGlobalLink();
if (refill) {
  await prepareCheckout([]);
  refill();
} else {
  // FORGE_BUILD lets a command that installs packages skip the targets it does not need.
  await build(process.env.FORGE_BUILD?.split(' ').filter(Boolean) ?? process.argv.slice(2));
}
