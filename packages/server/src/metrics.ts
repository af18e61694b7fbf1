import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What `/metrics` shows, in Prometheus's format. */
export class Metrics {
  readonly registry = new Registry();

  readonly actions = new Histogram({
    name: 'inarow_action_seconds',
    help: 'From the arrival of an action that is granted to its commit',
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: 'inarow_refusals_total',
    help: 'Requests that were refused, by the code of the error',
    labelNames: ['code'],
    registers: [this.registry],
  });

  #hasDefaults = false;

  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await read());
      },
    });
  }

  /** Node's own figures are gathered from the first request on, since that wakes the process often. */
  text(): Promise<string> {
    if (!this.#hasDefaults) collectDefaultMetrics({ register: this.registry });
    this.#hasDefaults = true;
    return this.registry.metrics();
  }
}
