// Playwright drives only its own build of WebKit. A distribution's WebKitGTK speaks WebDriver.

import { spawn } from "node:child_process";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { webkit } from "./browsers.js";

/** Lends a {@link import("./visit.js").Driver} for a fresh WebKit, on an X server of its own, and then stops both. */
export async function withWebKit({ width, height }, use) {
  const port = await findFreePort("127.0.0.1");
  const screen = "--server-args=-screen 0 1600x1200x24";
  const server = spawn("xvfb-run", ["--auto-servernum", screen, webkit.driverPath, `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
    stdio: "ignore",
    // A process group, so that the X server and the browser end with it.
    detached: true,
  });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const session = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    const frame = await session.executeScript(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await session
      .manage()
      .window()
      .setRect({ width: width + frame[0], height: height + frame[1] });
    await use(driverOf(session));
  } finally {
    process.kill(-server.pid);
  }
}

/** @returns {import("./visit.js").Driver} */
function driverOf(session) {
  const keyOf = (name) => Key[name.replace(/\B[A-Z]/g, "_$&").toUpperCase()] ?? name;
  const moveTo = ([x, y]) => ({ x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate: (script, argument = null) => session.executeScript(script, argument),
    click: (at) => session.actions().move(moveTo(at)).click().perform(),
    drag: (from, to) => session.actions().move(moveTo(from)).press().move(moveTo(to)).release().perform(),
    key: (name) => session.actions().sendKeys(keyOf(name)).perform(),
  };
}
