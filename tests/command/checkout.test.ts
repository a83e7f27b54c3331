import { execFile } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '@cli/package-root';
import { writeFiles } from '@tests/support/project';

/** Like the real one, it builds before it ends. */
const NPM = `#!/bin/sh
echo installed >>log
mkdir -p node_modules/tool node_modules/.bin
printf '#!/bin/sh\\necho generated >>log' >node_modules/.bin/prisma && chmod +x node_modules/.bin/prisma
sleep 0.3
echo '{"version": "1.0.0"}' >node_modules/tool/package.json
node scripts/build.js`;

test('commands that start together in a stale checkout install and build once', async () => {
  const root = writeFiles({
    'package.json': '{"type": "module", "dependencies": {"tool": "1.0.0"}}',
    'package-lock.json': '{}',
    'prisma/schema/main.prisma': '',
    'path/npm': NPM,
    'prepare.js': `await (await import('./scripts/checkout.js')).prepareCheckout(['client']);`,
    // A killed process left this; no process has so high an id.
    '.checkout-lock/99999999': '',
    // And this long ago; its id has passed to a process that is running.
    [`.checkout-lock/${process.pid}`]: '',
  });
  utimesSync(join(root, `.checkout-lock/${process.pid}`), 0, 0);
  chmodSync(join(root, 'path/npm'), 0o755);
  cpSync(join(PACKAGE_ROOT, 'scripts'), join(root, 'scripts'), { recursive: true });
  const env = { ...process.env, PATH: `${join(root, 'path')}:${process.env.PATH}` };
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, ['prepare.js'], { cwd: root, env })));
  expect(readFileSync(join(root, 'log'), 'utf8')).toBe('installed\ngenerated\n');
  expect(readdirSync(join(root, '.checkout-lock'))).toEqual([]);
});
