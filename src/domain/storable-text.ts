/** Without what PostgreSQL refuses: NUL and half a surrogate pair. */
export function storableText(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '');
}
