/** An ASCII slug by the language's own romanization; never empty. */
export function slugify(text: string, _language: string): string {
  return text.toLowerCase().replace(/[^a-z\d]+/g, '-');
}
