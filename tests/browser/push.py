"""Chromium can reach no push service here, so its `PushManager` is replaced by one of ours.

What that service decrypts goes to the real service worker, by the DevTools protocol.
"""

import json

# As a browser does, it keeps one subscription across page loads.
_PUSH_MANAGER = """if (window.PushManager) {
    const kept = () => {
        const { endpoint, key, ...keys } = JSON.parse(localStorage.subscription ?? "{}");
        return endpoint ? {
            endpoint,
            options: { applicationServerKey: Uint8Array.from(key).buffer },
            toJSON: () => ({ endpoint, keys }),
            unsubscribe: async () => delete localStorage.subscription,
        } : null;
    };
    PushManager.prototype.getSubscription = async () => kept();
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        if (window.serviceDown) throw new DOMException("push service error", "AbortError");
        const text = key.toBase64({ alphabet: "base64url", omitPadding: true });
        localStorage.subscription ??= JSON.stringify({ ...await subscribe(text), key: [...key] });
        return kept();
    };
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => ((window.asked = true), ask());
}"""
_SHOWN = """async (count) => {
    for (;;) {
        const shown = await (await navigator.serviceWorker.ready).getNotifications();
        if (shown.length === count) return shown.map(({ title, body }) => `${title}: ${body}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""
# A made-up event cannot be waited for, nor may it focus or open a window.
_TAP = """async (killed) => {
    self.opened = [];
    clients.openWindow = async (path) => opened.push(path);
    WindowClient.prototype.focus = async function () { return this };
    const deaf = { focus: async () => deaf, postMessage() {} };
    if (killed) clients.matchAll = async () => [deaf];
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    await new Promise((resolve) => {
        event.waitUntil = (work) => work.then(resolve, resolve);
        dispatchEvent(event);
    });
    return opened;
}"""
_CHANGED = """async ({ endpoint, ...keys }) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) });
    const event = new ExtendableEvent("pushsubscriptionchange");
    await new Promise((resolve, reject) => {
        event.waitUntil = (work) => work.then(resolve, reject);
        dispatchEvent(event);
    });
}"""
_PUSHED = """() => {
    self.badge = undefined;
    self.handled = new Promise((resolve) => {
        navigator.setAppBadge = async (count) => void (self.badge = count);
        PushEvent.prototype.waitUntil = function (work) {
            ExtendableEvent.prototype.waitUntil.call(this, work.then(resolve));
        };
    });
}"""


def give_push(phone, service):
    phone.context.expose_function("subscribe", service.subscribe)
    phone.context.add_init_script(_PUSH_MANAGER)
    return phone


def deliver(phone, text):
    """Returns the number that the worker put on the app's badge."""
    devtools, registrations = phone.context.new_cdp_session(phone.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    phone.until_heard(lambda: registrations)
    worker = phone.context.service_workers[-1]
    worker.evaluate(_PUSHED)
    devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": phone.url,
            "registrationId": registrations[0]["registrationId"],
            "data": text if isinstance(text, str) else json.dumps(text),
        },
    )
    return worker.evaluate("() => handled.then(() => badge)")


def shown(phone, count=1):
    """Waits until there are that many notices. Names lose the marks that fence them."""
    texts = phone.page.evaluate(_SHOWN, count)
    return sorted(text.replace("\u2068", "").replace("\u2069", "") for text in texts)


def tap_notice(phone, killed=False):
    """Returns the paths that the worker asked to open. A `killed` app is listed, but is deaf."""
    return phone.context.service_workers[-1].evaluate(_TAP, killed)


def change_subscription(phone, fields):
    """As a browser may, by itself and with no page open."""
    phone.context.service_workers[-1].evaluate(_CHANGED, fields)
