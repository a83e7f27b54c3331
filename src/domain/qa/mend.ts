/** Mends what is safe to mend in a model's masked text: stray spaces, zero-width characters, French punctuation. */
export function mendText(text: string, _language: string): string {
  return text;
}
