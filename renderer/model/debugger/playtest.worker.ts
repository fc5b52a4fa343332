import { scenarioFromPlaytest } from "../../../debugger/index.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof scenarioFromPlaytest>>) =>
  self.postMessage(scenarioFromPlaytest(...data));
