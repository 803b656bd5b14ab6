import { type IpcRendererEvent, contextBridge, ipcRenderer } from "electron";
import type { Bridge } from "./contract";

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(`call:${name}`, ...args),
  on(name, listener) {
    // The event itself stays here: it would hand the page the whole of ipcRenderer.
    const forward = (_event: IpcRendererEvent, detail: Parameters<typeof listener>[0]): void =>
      listener(detail);
    ipcRenderer.on(`event:${name}`, forward);
    return () => void ipcRenderer.off(`event:${name}`, forward);
  },
};

contextBridge.exposeInMainWorld("desktop", bridge);
