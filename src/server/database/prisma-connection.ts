import pg from 'pg';
import { redeemTicket } from './json-parameter';

const ignore = (): void => {};

/**
 * The connection under Prisma. In a transaction, Prisma asks for all relations of an `include` at once, and pg 9 refuses
 * a query while another runs. So each waits here for the one before it.
 */
export class PrismaConnection extends pg.Client {
  #previous: Promise<void> = Promise.resolve();

  // oxlint-disable-next-line typescript/no-explicit-any -- It stands for all of pg's overloads.
  override query(config: any, ...rest: any[]): any {
    const { values } = config as pg.QueryConfig<unknown[]>;
    const query = values ? { ...config, values: values.map(redeemTicket) } : config;
    const send = (): unknown => super.query(query, ...rest);
    // Only the pool passes a callback, and it lends the connection for that one query.
    if (typeof rest.at(-1) === 'function') return send();
    const answer = this.#previous.then(send);
    // Without its rows, which an idle connection would otherwise keep in memory.
    this.#previous = answer.then(ignore, ignore);
    return answer;
  }
}
