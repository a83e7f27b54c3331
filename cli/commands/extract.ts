import { readFileUpTo } from '@cli/read-file';
import { isUserError, UserError } from '@/domain/errors';
import { extractArticle } from '@/domain/extraction/extract-article';
import { decodePage, isCharset, refuseGarbled } from '@/domain/sources/decode-page';

const MAX_MEGABYTES = 20;

/** A file that cannot be read is reported, and the others are read all the same. */
export function extract(files: string[], { json, charset }: { json?: boolean; charset?: string }): void {
  if (charset && !isCharset(charset))
    throw new UserError(`${charset} is not a character set; name one such as windows-1252.`);
  for (const file of files) {
    try {
      const html = decodePage(readFileUpTo(file, MAX_MEGABYTES), null, charset);
      const { title, publishedAt, text } = extractArticle(html);
      refuseGarbled(title + text, file);
      if (json) console.log(JSON.stringify({ file, title, publishedAt, text }));
      else console.log(`${files.length > 1 ? `==> ${file}\n` : ''}${title}\n${publishedAt ?? 'No date'}\n\n${text}\n`);
      if (text === '') console.error(`${file} has no text to read; if scripts write it, save the page from a browser.`);
    } catch (error) {
      if (!isUserError(error)) throw error;
      console.error(error.message.startsWith(file) ? error.message : `${file}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}
