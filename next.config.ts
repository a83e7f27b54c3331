import type { NextConfig } from 'next';

const SECURITY_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
};

const config: NextConfig = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  // The data folder's path is known only at run time, so the tracer copies the checkout. Patterns match at any depth.
  outputFileTracingExcludes: { '/**': ['./dist/{cli,console}/**', './.env'] },
  poweredByHeader: false,
  // Published pages end in a slash and console pages do not; the preview serves both as they are.
  skipTrailingSlashRedirect: true,
  images: { unoptimized: true },
  // `npm run typecheck` does this, much faster.
  typescript: { ignoreBuildErrors: true },
  // Pages get their content security policy from src/proxy.ts. The preview sets all of its own headers.
  headers: async () => [
    { source: '/((?!preview/).*)', headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
    // The browser asks for the tab's icon at each change of address, and so twice for every approval.
    { source: '/icon.svg', headers: [{ key: 'Cache-Control', value: 'public, max-age=86400' }] },
  ],
};

export default config;
