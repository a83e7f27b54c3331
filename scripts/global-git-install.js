// `npm install -g <git address>` prepares its clone with a second npm, which inherits `-g`. That one installs none of the
// clone's packages, and puts a link to the clone, soon deleted, where the first npm is unpacking Forge and its packages.
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root } from './checkout.js';

/** Puts a folder back in the link's place. Returns what fills it again, or nothing in any other kind of install. */
export function undoGlobalLink() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isClone } = process.env;
  if (!isGlobal || !prefix || !isClone) return undefined;
  const { name, dependencies, optionalDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const place = join(prefix, 'lib/node_modules', name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return undefined;
  rmSync(place);
  mkdirSync(place);
  return () => {
    rmSync(join(place, 'node_modules'), { recursive: true, force: true });
    writeFileSync(join(place, 'package.json'), JSON.stringify({ dependencies, optionalDependencies }));
    npm(['install', '--no-package-lock', '--ignore-scripts'], place);
  };
}
