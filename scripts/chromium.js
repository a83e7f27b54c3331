import which from 'which';

/** @returns {string | undefined} */
export function findChromium() {
  const names = process.env.FORGE_CHROMIUM
    ? [process.env.FORGE_CHROMIUM]
    : ['chromium', 'chromium-browser', 'google-chrome'];
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}
