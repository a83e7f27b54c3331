import { imageSize } from 'image-size';
import { decodeText } from '@/domain/decode-text';
import { UserError } from '@/domain/errors';
import { checkImageSize } from './image-size-limit';
import { safeSvg } from './safe-svg';

const WEB_FORMATS = new Set(['png', 'jpg', 'gif', 'webp', 'avif', 'bmp', 'ico']);

export interface ImageFile {
  bytes: Uint8Array;
  extension: string;
  /** As shown, after any turn that the camera asks for. 0 for a drawing that names no size. */
  width: number;
  height: number;
}

function measure(bytes: Uint8Array): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** Judges a file by its bytes, whatever its name says. */
export function readImage(bytes: Uint8Array, fileName: string): ImageFile {
  checkImageSize(bytes.length, fileName);
  const size = measure(bytes);
  if (size?.type && WEB_FORMATS.has(size.type) && Math.max(size.width, size.height) < 100_000) {
    const [width, height] = (size.orientation ?? 1) > 4 ? [size.height, size.width] : [size.width, size.height];
    return { bytes, extension: size.type, width, height };
  }
  // A drawing without a size cannot be measured.
  const isMarkup = size?.type === 'svg' || /\.svg$/i.test(fileName);
  const svg = isMarkup ? safeSvg(decodeText(bytes, fileName)) : '';
  if (!svg) throw new UserError(`${fileName} is not an image for the web; use PNG, JPEG, GIF, WebP, AVIF or SVG.`);
  const safe = new TextEncoder().encode(svg);
  const { width = 0, height = 0 } = measure(safe) ?? {};
  const fits = width > 0 && height > 0 && Math.max(width, height) < 100_000;
  return { bytes: safe, extension: 'svg', width: fits ? Math.round(width) : 0, height: fits ? Math.round(height) : 0 };
}
