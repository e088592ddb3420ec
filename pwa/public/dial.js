// At a table's address, opens the socket while the app is still arriving. net/socket.ts takes it.
if (/^\/t\//i.test(location.pathname))
  self.dialled = fetch("/config.json")
    .then((response) => response.json())
    .then((config) => new WebSocket(config.socketUrl))
    .catch(() => undefined);
