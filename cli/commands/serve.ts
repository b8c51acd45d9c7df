import { InvalidArgumentError, Option, type Command } from "commander";
import type { RunningServer, ServerOptions } from "@/server/start-server";

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("run the web app and its jobs")
    .option("--port <number>", "the port to listen on; 0 takes a free one", parsePort, 3000)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(new Option("--dev", "compile the pages as they change").default(false).hideHelp())
    .action(serve);
}

async function serve(options: ServerOptions): Promise<void> {
  // React and Next read this as they load, so it is set before they are imported.
  Object.assign(process.env, {
    NODE_ENV: options.dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
  const { startServer } = await import("@/server/start-server");
  const server = await startServer(options);
  stopOnSignal(server);
  // Not on the console, which by now leads to the log.
  process.stdout.write(`Fixline is running at ${server.url}\n`);
  if (server.setUpNotice) process.stdout.write(`${server.setUpNotice}\n`);
}

function stopOnSignal(server: RunningServer): void {
  // Ctrl-C arrives twice under npm, from the terminal and from npm itself.
  let stopping: Promise<never> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      stopping ??= server.stop().then(
        () => process.exit(0),
        () => process.exit(1),
      );
    });
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}
