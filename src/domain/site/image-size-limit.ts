import { UserError } from '@/domain/errors';

export const MAX_IMAGE_BYTES = 20 * 1024 * 1024;

/** Apart from `readImage`, so that the browser can refuse a file before it sends it. */
export function checkImageSize(bytes: number, fileName: string): void {
  if (bytes > MAX_IMAGE_BYTES) throw new UserError(`${fileName} is larger than 20 MB; save a smaller copy.`);
}
