import config from '../../vitest.config.mjs';

const crawling = { ...config, test: { ...config.test, include: ['tests/hostile/*.crawl.ts'] } };
export default crawling;
