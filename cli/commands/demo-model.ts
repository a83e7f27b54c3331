export async function demoModel(_options: object): Promise<void> {
  throw new Error('Not built yet.');
}
