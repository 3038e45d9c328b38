module.exports = {
  sourceDir: 'addon/dist/firefox',
  artifactsDir: 'web-ext-artifacts',
  build: { overwriteDest: true },
  // Reloading would end the host, and with it any task, whenever the add-on is built.
  run: { noReload: true },
};
