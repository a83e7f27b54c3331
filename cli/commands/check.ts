export async function check(_folder: string, _options: object): Promise<void> {
  throw new Error('Not built yet.');
}
