import { randomUUID } from 'node:crypto';

// Prisma prints a raw query's parameters as JSON and parses them again, which for a batch of rows costs twice what
// making them did. So Prisma is handed a ticket, and the connection puts the text back in its place.

/** For a query that never reaches a connection. Longer than any wait for one. */
const KEPT_MS = 15 * 60_000;
const TICKET_LENGTH = 36;

// Next bundles this module once for each route, and they all use one client.
const everywhere = globalThis as { forgeTickets?: Map<string, { text: string; expiry: NodeJS.Timeout }> };
const tickets = (everywhere.forgeTickets ??= new Map());

/** A value as a query's JSON parameter, at the cost of printing it once. */
export function jsonParameter(value: object): object {
  const text = JSON.stringify(value);
  return {
    toPostgres: (): string => text,
    toJSON(): string {
      const ticket = randomUUID();
      tickets.set(ticket, { text, expiry: setTimeout(() => tickets.delete(ticket), KEPT_MS).unref() });
      return ticket;
    },
  };
}

/** A ticket's text, or any other value as it is. */
export function redeemTicket(value: unknown): unknown {
  const kept = typeof value === 'string' && value.length === TICKET_LENGTH && tickets.get(value);
  if (!kept) return value;
  tickets.delete(value);
  clearTimeout(kept.expiry);
  return kept.text;
}
