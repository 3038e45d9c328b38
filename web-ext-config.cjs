module.exports = {
  sourceDir: 'addon/dist/firefox',
  artifactsDir: 'web-ext-artifacts',
  build: { overwriteDest: true },
};
