/** @type {import('next').NextConfig} */
const config = {
  // The front server compresses each public page once, and sets the ETags.
  compress: false,
  generateEtags: false,
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // Types are checked once for the whole project, by `npm run check`.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
  experimental: {
    isrFlushToDisk: false,
    // A route is loaded when it is first asked for, which starts sooner and holds less.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: '11mb' },
  },
};

export default config;
