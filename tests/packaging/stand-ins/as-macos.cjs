// Loaded into the builder, which signs only on what it takes for a Mac.
const childProcess = require('node:child_process');

Object.defineProperty(process, 'platform', { value: 'darwin' });
require('node:os').release = () => '24.0.0';

const { execFile } = childProcess;
childProcess.execFile = (file, ...rest) =>
  execFile(file === '/usr/bin/security' ? 'security' : file, ...rest);
