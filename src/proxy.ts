import { type NextRequest, NextResponse } from 'next/server';

/** Gives each console page its content security policy, and tells it its own address. */
export function proxy({ headers: sent, nextUrl }: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = [
    `default-src 'self'`,
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'unsafe-inline'`,
    // Stock photos are shown from their own hosts.
    `img-src 'self' data: blob: https: http:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors 'none'`,
  ].join('; ');
  const headers = new Headers(sent);
  headers.set('content-security-policy', policy);
  headers.set('x-forge-nonce', nonce);
  headers.set('x-forge-path', nextUrl.pathname + nextUrl.search);
  return NextResponse.next({ request: { headers }, headers: { 'content-security-policy': policy } });
}

export const config = { matcher: '/((?!api/|preview/|_next/).*)' };
