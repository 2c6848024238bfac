/** The oldest supported version of each browser, keyed by its name in Vite's targets and in browser-compat-data. */
export const MINIMUM_BROWSER_VERSIONS = { chrome: '120', firefox: '125', safari: '17.4' } as const;

const { chrome, firefox, safari } = MINIMUM_BROWSER_VERSIONS;

/**
 * A classic ES5 script, so that any browser parses it. It runs before the page's modules, and replaces the game with a
 * message if the browser is too old or the entry module fails to download. Each probed feature is the one that first
 * shipped in a minimum version: `URL.canParse` in Chrome, `Intl.Segmenter` in Firefox, `Object.groupBy` in Safari.
 */
export const BROWSER_CHECK_SCRIPT: string = `(function () {
  function showMessage(text) {
    var message = document.createElement('div');
    message.setAttribute('role', 'alert');
    message.style.cssText = 'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;padding:20vh 10%;' +
      'background:#111;color:#eee;font:20px/1.5 sans-serif;text-align:center';
    message.appendChild(document.createElement('p')).textContent = text;
    return document.body.appendChild(message);
  }
  var isSupported = window.URL && URL.canParse && window.Intl && Intl.Segmenter && Object.groupBy;
  if (!isSupported) showMessage('This browser is too old to run this game. ' +
    'It needs Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari}, or a later version.');
  [].forEach.call(document.querySelectorAll('script[type=module]'), function (script) {
    // A script that has moved to another document is not executed.
    if (!isSupported) document.implementation.createHTMLDocument('').adoptNode(script);
    else script.onerror = function () {
      var button = showMessage('The game did not finish downloading.').appendChild(document.createElement('button'));
      button.textContent = 'Try again';
      button.style.cssText = 'padding:.5em 1.5em;font:inherit';
      button.onclick = function () { location.reload(); };
      button.focus();
    };
  });
})();
`;
