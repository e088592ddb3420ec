// At a table's address, starts on what the app will wait for, while the app is still arriving.
// net/socket.ts takes the socket, and sets `dialled` if it came first.
if (/^\/t\//i.test(location.pathname) && !("dialled" in self)) {
  self.dialled = fetch("/config.json")
    .then((response) => response.json())
    .then((config) => new WebSocket(config.socketUrl))
    .catch(() => undefined);
  // A page's first formatter takes a slow phone 0.1 s to make, and the invitation lists names.
  new Intl.ListFormat();
}
