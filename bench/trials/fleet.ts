import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@cli/package-root';

/** Worker processes that can be killed and frozen. */
export class Fleet {
  /** Workers that ended without being told to. */
  crashes = 0;
  readonly #variables: NodeJS.ProcessEnv;
  readonly #workers: ChildProcess[];
  readonly #frozen = new Set<ChildProcess>();

  constructor(size: number, variables: Record<string, string>) {
    this.#variables = { ...process.env, ...variables };
    this.#workers = Array.from({ length: size }, () => this.#start());
  }

  #start(): ChildProcess {
    const worker = spawn(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/main.js'), 'worker'], {
      env: this.#variables,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let errors = '';
    worker.stderr.on('data', (text: Buffer) => (errors += text.toString()));
    worker.on('exit', (_, signal) => {
      if (signal === 'SIGKILL') return;
      // One that starts while PostgreSQL is recovering says so and ends, and a service manager would start it again.
      if (errors.includes('The worker is running')) {
        this.crashes += 1;
        console.error(errors.slice(-2000));
      }
      this.#workers[this.#workers.indexOf(worker)] = this.#start();
    });
    return worker;
  }

  indexOf(pid: number): number {
    return this.#workers.findIndex((worker) => worker.pid === pid);
  }

  kill(index: number): void {
    this.#workers[index]!.kill('SIGKILL');
    this.#workers[index] = this.#start();
  }

  freeze(index: number, milliseconds: number): void {
    const worker = this.#workers[index]!;
    if (this.#frozen.has(worker)) return;
    this.#frozen.add(worker);
    worker.kill('SIGSTOP');
    setTimeout(() => this.#frozen.delete(worker) && worker.kill('SIGCONT'), milliseconds);
  }

  /** Runs `look` while no worker can move. */
  whileStill<Result>(look: () => Result): Result {
    const moving = this.#workers.filter((worker) => !this.#frozen.has(worker));
    for (const worker of moving) worker.kill('SIGSTOP');
    try {
      return look();
    } finally {
      for (const worker of moving) worker.kill('SIGCONT');
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map(async (worker) => worker.kill('SIGKILL') && once(worker, 'exit')));
  }
}
