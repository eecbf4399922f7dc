/** When the control in use goes away, as Remove or Stop does, the table or card round it takes the
 * focus. A browser would drop it, and a screen reader would go back to the top of the page. */
export function keepFocusIn(root: HTMLElement): void {
  let outwards: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    outwards = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (document.activeElement === document.body && !outwards[0]?.isConnected) {
      outwards
        .find((element) => element.isConnected && element.hasAttribute("tabindex"))
        ?.focus({ preventScroll: true });
    }
  }).observe(root, { childList: true, subtree: true });
}
