// Says so if the browser cannot run the app. It must parse where the app does not, so it is ES5.
(function () {
  function say() {
    // The app removes the message once it has started.
    var message = document.getElementById("old-browser");
    if (!message) return;
    message.hidden = false;
    // The build has given each of its parts an attribute for each language.
    var language = navigator.language.split("-")[0];
    [].forEach.call(message.children, function (part) {
      if (!part.hasAttribute("data-".concat(language))) return;
      part.textContent = part.getAttribute("data-".concat(language));
      document.documentElement.lang = language;
    });
  }
  addEventListener("error", function (event) {
    if (/SyntaxError/.test(event.message)) say();
  });
  // The newest features that the app needs: a browser that has these has the rest.
  var able =
    [].toSorted &&
    [].toSpliced &&
    [].with &&
    window.HTMLDialogElement &&
    window.AbortSignal &&
    AbortSignal.timeout &&
    CSS.supports("container-type", "size") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!able) say();
})();
