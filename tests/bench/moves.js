// What the measurements do to the workspace on show.

export async function resize(page, cells) {
  for (const name of ["Width", "Height"]) {
    await page.getByRole("spinbutton", { name, exact: true }).fill(String(cells));
    await page.keyboard.press("Tab");
  }
}

/** Waits until a world or a map has grown. An edit takes a moment to start its run. */
export async function grown(page) {
  await page.waitForTimeout(400);
  await page.locator(".growth-status[data-state=done]:visible").waitFor();
}
