export interface DemoModel {
  /** The base address for an OpenAI-compatible client. */
  url: string;
  close(): Promise<void>;
}

export async function startDemoModel(
  _options: { port?: number; delayMs?: number; failShare?: number } = {},
): Promise<DemoModel> {
  throw new Error('Not built yet.');
}
