import { UserError } from '@/domain/errors';

/** A site's address as typed, in the form that pages use: with a scheme and a closing slash. */
export function parseBaseUrl(typed: string): string {
  const text = typed.trim();
  const address = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?(\/|$)/u.test(text) ? `https://${text}` : text;
  const url = /^https?:\/\/[^\s/]\S{0,500}$/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url || url.username || url.password || /[?#]/.test(address) || /[^\w.:[\]-]/.test(url.host)) {
    throw new UserError(
      'The site’s address is not a plain web address; write it like https://example.com/ or https://example.com/blog/.',
    );
  }
  return `${url.origin}${url.pathname
    .split('/')
    .filter(Boolean)
    .map((part) => `/${part}`)
    .join('')}/`;
}
