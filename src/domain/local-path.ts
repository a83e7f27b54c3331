/** `path` if it stays on this site, and the home page otherwise. For addresses such as `?next=`. */
export function localPath(path: unknown): string {
  return typeof path === 'string' && /^\/(?![/\\])[!-~]*$/.test(path) ? path : '/';
}
