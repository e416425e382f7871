// The Garden workspace on a slowed phone.

import { firstGarden } from "./garden.js";
import { milliseconds, repeat } from "./probes.js";
import { longestTask } from "./tasks.js";

/** The slider goes to its far end and half of the way back, under a finger. */
async function dragTruth(page) {
  const { x, y, width, height } = await page.getByRole("slider", { name: "Truth" }).boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, share) => {
    const touchPoints = type === "touchEnd" ? [] : [{ x: x + 10 + (width - 20) * share, y: y + height / 2 }];
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= 45; step++) await touch("touchMove", 1 - Math.abs(1 - step / 30));
  await touch("touchEnd");
  await page.waitForTimeout(1000);
}

/** Whichever ways are open, this takes some of them. */
async function walk(page) {
  for (const side of ["Right", "Up", "Right", "Down", "Right", "Down", "Right", "Up"]) {
    await page.keyboard.press(`Arrow${side}`);
    await page.waitForTimeout(300);
  }
}

async function regrow(page) {
  await page.evaluate(() => window.probes.regrow());
  await page.waitForTimeout(600);
}

export async function measurePhone(visit, report) {
  report("First garden drawn, phone", await firstGarden(() => visit({ isPhone: true })));

  const visits = await repeat(5, async () => {
    const page = await visit({ isPhone: true });
    await page.waitForTimeout(1000);
    const longest = { "a regrowth": await longestTask(page, () => regrow(page)) };
    longest["a drag of Truth"] = await longestTask(page, () => dragTruth(page));
    await page.getByRole("button", { name: "Walk", exact: true }).tap();
    await page.waitForTimeout(1000);
    longest["a walk"] = await longestTask(page, () => walk(page));
    await page.close();
    return longest;
  });
  for (const move of Object.keys(visits[0])) {
    report(`Longest task in ${move}, phone`, milliseconds(visits.map((longest) => longest[move])));
  }
}
