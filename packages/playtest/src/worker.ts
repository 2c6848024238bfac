// The entry point of a worker process. See workers/worker-process.ts for the parent's side.
import { messageOf } from '@gloam/core';
import { loadPlaytest } from './load.ts';
import { createWorkerMethods, type WorkerMethods, type WorkerReply } from './workers/methods.ts';

type WorkerRequest =
  | { method: 'load'; argument: { file: string; timeoutSeconds: number } }
  | { method: keyof WorkerMethods; argument: never };

let methods: WorkerMethods;

async function handleRequest(request: WorkerRequest): Promise<WorkerReply> {
  try {
    if (request.method !== 'load') return { result: await methods[request.method](request.argument) };
    methods = createWorkerMethods(await loadPlaytest(request.argument.file), request.argument.timeoutSeconds);
    return { result: undefined };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on('message', async (request: WorkerRequest) => process.send!(await handleRequest(request), () => {}));
process.on('disconnect', () => process.exit());
// A terminal sends Ctrl-C to the whole process group. The parent stops its workers after handling it.
process.on('SIGINT', () => {});
