// Runs the web app's worker in a thread of Node, by giving it the browser's way to pass messages.
import { parentPort, workerData } from 'node:worker_threads';

globalThis.self = globalThis;
globalThis.navigator ??= { hardwareConcurrency: 1 };
globalThis.postMessage = (message) => parentPort.postMessage(message);
globalThis.addEventListener = (type, listener) => parentPort.on(type, (data) => listener({ data }));

await import(workerData);
