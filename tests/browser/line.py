"""A phone's socket, on which a test decides the order of events by holding frames back."""

_TAP_THE_LINE = """{
    const { send } = WebSocket.prototype;
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    const line = window.line = { held: {}, pass: {} };
    const carry = (frame, pass) => {
        line.pass[frame.type] = pass;
        line.held[frame.type] ? line.held[frame.type].push(frame) : pass(frame);
    };
    WebSocket.prototype.send = function (text) {
        carry(JSON.parse(text), (frame) => send.call(this, JSON.stringify(frame)));
    };
    Object.defineProperty(WebSocket.prototype, "onmessage", { set(listener) {
        const pass = (frame) => listener({ data: JSON.stringify(frame) });
        set.call(this, ({ data }) => carry(JSON.parse(data), pass));
    } });
}"""
_RELEASE = """([type, instead]) => {
    const frames = instead ?? line.held[type];
    delete line.held[type];
    for (const frame of frames) line.pass[type](frame);
}"""


class Line:
    """Made before the phone opens a page. It works inside the page, and so delays nothing else."""

    def __init__(self, phone):
        self._phone = phone
        phone.page.add_init_script(_TAP_THE_LINE)

    def hold(self, kind):
        """Frames of this type: "move" on the way to the server, or "update" on the way back."""
        self._kind = kind
        self._phone.page.evaluate("(type) => { line.held[type] = [] }", kind)

    @property
    def held(self):
        return self._phone.page.evaluate("(type) => line.held[type]", self._kind)

    def wait_for_update(self, version):
        self._phone.until("(v) => line.held.update.some(({ version }) => version >= v)", version)

    def release(self, instead=None):
        """Let them go on in their order, or these in their place, and hold no more."""
        self._phone.page.evaluate(_RELEASE, [self._kind, instead])
