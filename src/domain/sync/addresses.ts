import { UserError } from '@/domain/errors';
import { isLoopback } from '@/domain/loopback';

const SSH = /^(?:ssh:\/\/(?:\w[\w.-]*@)?\w[\w.-]*(?::\d+)?\/|\w[\w.-]*@\w[\w.-]*:)[\w~/][\w.~/+-]*$/;

/** A service's address, with no closing slash. Secrets travel to it, so plain HTTP is for this machine only. */
export function parseServiceUrl(typed: string): string {
  const text = typed.trim();
  const address = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text) ? `https://${text}` : text;
  const url = /^https?:\/\/[^\s?#]+$/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url) throw new UserError('That is not a web address; write it like https://example.com/.');
  if (url.username || url.password) {
    throw new UserError('The address holds a user name or a password; take it out, and use the fields below.');
  }
  if (url.protocol === 'http:' && !isLoopback(url.hostname)) {
    throw new UserError('Over http:// the secret would travel in the open; use the https:// address.');
  }
  return url.origin + url.pathname.replace(/\/$/, '');
}

/** HTTPS, SSH or a path on this machine. Nothing that Git could take for an option or a helper program passes. */
export function parseRemote(typed: string): string {
  const text = typed.trim().replace(/^file:\/\/(?=\/)/, '');
  if (SSH.test(text) || /^\/\P{Cc}+$/u.test(text)) return text;
  if (/^https?:\/\/|^[\w-]+(\.[\w-]+)+\//i.test(text)) return parseServiceUrl(text);
  throw new UserError(
    'That is not the address of a repository; write it like https://github.com/team/site.git, git@host:team/site.git or /srv/site.git.',
  );
}

/** Empty stands for the remote's default branch. */
export function parseBranch(typed: string): string {
  const name = typed.trim();
  if (name && (!/^[\p{L}\d_][\p{L}\d_./+@-]*$/u.test(name) || /\.\.|\/[/.]|(\.lock|[./])$/.test(name))) {
    throw new UserError('That is not the name of a branch; write it like main or release/2.0.');
  }
  return name;
}

/** A path below some root, with forward slashes and none at either end. Empty is the root. */
export function parseInnerPath(typed: string): string {
  const parts = typed
    .trim()
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.');
  if (parts.some((part) => part === '..' || part.toLowerCase() === '.git' || /\p{Cc}/u.test(part))) {
    throw new UserError(`"${typed}" leads outside; write a path from the top, such as content/blog.`);
  }
  return parts.join('/');
}
