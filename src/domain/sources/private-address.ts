import ipaddr from 'ipaddr.js';
import { z } from 'zod';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address belongs to the open internet. Whatever is reserved, or cannot be read, does not. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

function portOf(url: URL): string {
  return url.port || (url.protocol === 'https:' ? '443' : '80');
}

/** An entry is a host, which allows all of its ports, or a host and one port. */
export function isAllowedHost(url: URL, allowedHosts: readonly string[]): boolean {
  return allowedHosts.includes(url.hostname) || allowedHosts.includes(`${url.hostname}:${portOf(url)}`);
}

/** A host as people type it, or a whole address. */
export const allowedHostSchema = z.string().transform((typed, context) => {
  const host = typed
    .trim()
    .replace(/^https?:\/\//i, '')
    .split('/', 1)[0]!;
  if (host.includes('*') || !URL.canParse(`http://${host}`)) {
    context.addIssue(`“${typed}” is not a host; write it as intranet.example or 10.0.0.5:8080.`);
    return z.NEVER;
  }
  const url = new URL(`http://${host}`);
  return /:\d+$/.test(host) ? `${url.hostname}:${portOf(url)}` : url.hostname;
});
