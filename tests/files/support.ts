export function upload(text: string, fileName = 'file') {
  return { fileName, base64: Buffer.from(text).toString('base64') };
}
