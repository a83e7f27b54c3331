export async function run(_options: object): Promise<void> {
  throw new Error('Not built yet.');
}
