// The yardstick: the least that an Electron app can be, in a window of the same size.
const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1120, height: 780 }).loadFile('index.html'));
