import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run check` runs the type checker; a build need not repeat it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
