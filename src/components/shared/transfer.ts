import { refuseLargeFile } from '@/domain/files/limits';

export interface Upload {
  fileName: string;
  base64: string;
}

export function readUpload(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    refuseLargeFile(file.size, file.name);
    const reader = new FileReader();
    reader.addEventListener('load', () =>
      resolve({ fileName: file.name, base64: (reader.result as string).split(',').at(-1)! }),
    );
    reader.addEventListener('error', () => reject(new Error(`${file.name} cannot be read; choose it again.`)));
    reader.readAsDataURL(file);
  });
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
