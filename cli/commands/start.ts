export async function start(_options: { port?: string; host?: string }): Promise<void> {
  throw new Error('Not built yet.');
}
