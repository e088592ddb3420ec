import { loadConfig } from "./config";
import { socketFailed, socketWorked } from "./outage";
import type { Listener, Transport } from "./transport";

const OPEN_WITHIN_MS = 8000;

/** The socket that `public/dial.js` began, if it is still there to be had, and else a new one. */
async function dial(): Promise<WebSocket> {
  const page = self as { dialled?: Promise<WebSocket | undefined> | undefined };
  const [early, config] = [page.dialled, loadConfig()];
  page.dialled = undefined;
  config.catch(() => {}); // With an early socket, only an invitation's address needs it.
  const socket = await early;
  if (socket && socket.readyState <= WebSocket.OPEN) return socket;
  return new WebSocket((await config).socketUrl);
}

export function openSocket(listener: Listener): Transport {
  let socket: WebSocket | undefined;
  let abandoned = false;
  let heard = false;
  const timer = setTimeout(listener.closed, OPEN_WITHIN_MS);
  dial()
    .then((dialled) => {
      socket = dialled;
      if (abandoned) return socket.close();
      const opened = () => {
        clearTimeout(timer);
        listener.opened();
      };
      socket.onopen = opened;
      socket.onmessage = ({ data }) => {
        // Not on opening: some networks let a socket open, and then carry nothing.
        if (!heard) socketWorked();
        heard = true;
        listener.received(String(data));
      };
      socket.onclose = listener.closed;
      if (socket.readyState === WebSocket.OPEN) opened();
    })
    .catch(listener.closed);
  return {
    send: (text) => socket?.send(text),
    close() {
      if (!heard && !abandoned) socketFailed();
      abandoned = true;
      clearTimeout(timer);
      socket?.close();
    },
  };
}
