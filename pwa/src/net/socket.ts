import { loadConfig } from "./config";
import { socketFailed, socketWorked } from "./outage";
import type { Listener, Transport } from "./transport";

const OPEN_WITHIN_MS = 8000;

export function openSocket(listener: Listener): Transport {
  let socket: WebSocket | undefined;
  let abandoned = false;
  let heard = false;
  const timer = setTimeout(listener.closed, OPEN_WITHIN_MS);
  loadConfig()
    .then(({ socketUrl }) => {
      if (abandoned) return;
      socket = new WebSocket(socketUrl);
      socket.onopen = () => {
        clearTimeout(timer);
        listener.opened();
      };
      socket.onmessage = ({ data }) => {
        // Not on opening: some networks let a socket open, and then carry nothing.
        if (!heard) socketWorked();
        heard = true;
        listener.received(String(data));
      };
      socket.onclose = listener.closed;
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
