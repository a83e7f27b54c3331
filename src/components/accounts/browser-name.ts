import Bowser from 'bowser';

/** Such as “Firefox on Linux”. A client that is no known browser keeps the name that it gave. */
export function browserName(userAgent: string | null): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  return browser.name && os.name ? `${browser.name} on ${os.name}` : userAgent;
}
