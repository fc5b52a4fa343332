import { DESKTOP_HOST_KEY, type Host } from "../../../host/contract.ts";
import { loopbackHost } from "./loopback.ts";

const desktopHost = (globalThis as { [DESKTOP_HOST_KEY]?: Host })[DESKTOP_HOST_KEY];

export const host: Host = desktopHost ?? loopbackHost(globalThis.location?.href);
