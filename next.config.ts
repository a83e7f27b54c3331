import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  poweredByHeader: false,
  // Published pages end in a slash and console pages do not; the preview serves both as they are.
  skipTrailingSlashRedirect: true,
  images: { unoptimized: true },
  // `npm run typecheck` does this, much faster.
  typescript: { ignoreBuildErrors: true },
};

export default config;
