#!/usr/bin/env node
import './bootstrap.js';

await import(new URL('../native-host/dist/cli.js', import.meta.url).href);
