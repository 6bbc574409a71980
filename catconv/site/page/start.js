/** Load the page's modules, and say so if they cannot be loaded. Not a module itself: a `file:` address runs none. */

import("./page.js").catch((error) => {
  let advice = `Check your connection and reload it, or try a newer browser. (${error})`;
  if (location.protocol === "file:") {
    advice = "It works only from a web server: publish its folder, or preview it with `catconv site --serve`.";
  }
  document.body.dataset.checker = "failed";
  document.getElementById("problem")?.replaceChildren(`This page could not start. ${advice}`);
});
