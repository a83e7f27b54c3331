import pg from 'pg';

export async function runSql(url: string, ...statements: string[]) {
  const client = new pg.Client(url);
  await client.connect();
  for (const statement of statements) await client.query(statement);
  await client.end();
}

export function withDatabaseName(url: string, name: string) {
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}
