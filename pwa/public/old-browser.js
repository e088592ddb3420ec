// Says so if the browser cannot run the app. It must parse where the app does not, so it is ES5.
(function () {
  function isBigScreen() {
    return (
      /^\/tv\b/i.test(location.pathname) ||
      /TV|Web0S|BRAVIA|CrKey|\bAFT/.test(navigator.userAgent) ||
      (innerWidth >= 960 && innerWidth > innerHeight)
    );
  }
  // A television's browser cannot be updated.
  function sayWhatWorks(advice) {
    advice.hidden = false;
    document.documentElement.style.fontSize = String(Math.max(16, innerWidth / 60)).concat("px");
    var address = advice.parentNode.appendChild(document.createElement("h2"));
    address.textContent = location.origin.concat("/tv");
  }
  function say() {
    // The app removes the message once it has started.
    var message = document.getElementById("old-browser");
    if (!message || !message.hidden) return;
    message.hidden = false;
    // The build has given each of its parts an attribute for each language.
    var language = navigator.language.split("-")[0];
    [].forEach.call(message.children, function (part) {
      if (!part.hasAttribute("data-".concat(language))) return;
      part.textContent = part.getAttribute("data-".concat(language));
      document.documentElement.lang = language;
    });
    if (isBigScreen()) sayWhatWorks(document.getElementById("old-television"));
  }
  addEventListener("error", function (event) {
    if (/SyntaxError/.test(event.message)) say();
  });
  // The newest features that the app needs: a browser that has these has the rest.
  var able =
    window.HTMLDialogElement &&
    window.AbortSignal &&
    AbortSignal.timeout &&
    CSS.supports("container-type", "size") &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))");
  if (!able) say();
})();
