import { z } from 'zod';

const MAX_ADDRESS_LENGTH = 2000;
const TRACKING = /^(utm_.*|mc_[ce]id|pk_.*|wt_.*|at_.*|fbclid|gclid|msclkid|igshid|xtor|phpsessid|jsessionid)$/i;

/** The absolute http(s) address that a link stands for, without any password. Undefined for any other link. */
export function resolveAddress(link: string | null | undefined, base?: string): string | undefined {
  if (!link?.trim() || !URL.canParse(link, base)) return undefined;
  const url = Object.assign(new URL(link, base), { username: '', password: '' });
  return /^https?:$/.test(url.protocol) && url.href.length <= MAX_ADDRESS_LENGTH ? url.href : undefined;
}

const NOT_AN_ADDRESS = 'That is not a web address; write it as https://example.com/news.';

/** An address as people type it: https is assumed. */
export const webAddress = z.string(NOT_AN_ADDRESS).transform((typed, context) => {
  const text = typed.trim();
  const address = resolveAddress(/^[a-z][a-z\d+.-]*:(?!\d+(\/|$))|^\//i.test(text) ? text : `https://${text}`);
  if (!address) context.addIssue(NOT_AN_ADDRESS);
  return address ?? z.NEVER;
});

export function siteOf(address: string): string {
  return new URL(address).host.replace(/^www\./, '');
}

/** What is the same for every spelling of one page's address. */
export function addressKey(address: string): string {
  const url = new URL(address);
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  const path = url.pathname
    .replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase())
    .replace(/\/(index\.(html?|php))?$/, '');
  return `${siteOf(address)}${path}${query.size > 0 ? `?${query.toString()}` : ''}`.slice(0, MAX_ADDRESS_LENGTH);
}
