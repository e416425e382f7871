// The tasks of the page's thread, from Chromium's own trace. A `longtask` observer would miss those under 50 ms.

/** Milliseconds that the longest task took during `action`. With `CLOCK=cpu`, for a busy machine, waiting is left out. */
export async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => void performance.mark("page thread"));
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "page thread");
  const clock = process.env.CLOCK === "cpu" ? "tdur" : "dur";
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event[clock]);
  return tasks.reduce((longest, task) => Math.max(longest, task[clock]), 0) / 1000;
}
