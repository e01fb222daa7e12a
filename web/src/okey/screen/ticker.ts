/** A worker that ticks five times a second. Browsers slow a background page's timers, but not these. */
setInterval(() => postMessage(null), 200);
