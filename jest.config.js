const common = {
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  setupFilesAfterEnv: ["<rootDir>/__tests__/support/setup.ts"],
  modulePathIgnorePatterns: ["<rootDir>/dist/"],
};

export default {
  // Most tests wait for processes, not for the processor.
  maxWorkers: 3,
  projects: [
    {
      ...common,
      displayName: "unit",
      testMatch: ["**/__tests__/**/*.test.ts"],
      testPathIgnorePatterns: ["/e2e/", "/data/"],
    },
    // These need the tools that .ci/run installs.
    { ...common, displayName: "e2e", testMatch: ["**/__tests__/e2e/*.test.ts"] },
    // These need recorded data that is not part of the project; PROFFER_TEST_DATA names its folder.
    { ...common, displayName: "data", testMatch: ["**/__tests__/data/*.test.ts"] },
  ],
};
