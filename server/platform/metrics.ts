import { Counter, Gauge, Histogram, Registry } from "prom-client";

export const registry = new Registry();

export const requestSeconds = new Histogram({
  name: "fixline_http_request_duration_seconds",
  help: "Time taken to answer a request.",
  labelNames: ["method", "route", "status"] as const,
  buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30],
  registers: [registry],
});

export const jobAttempts = new Counter({
  name: "fixline_job_attempts_total",
  help: "Attempts at jobs that this replica has made.",
  labelNames: ["kind", "outcome"] as const,
  registers: [registry],
});

export const databaseUp = new Gauge({
  name: "fixline_database_up",
  help: "1 if the database answered this replica's last probe.",
  registers: [registry],
});
