// Run in a table's page. Gives a sentence for each part that overlaps another, is cut, or needs scrolling to.
() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
    const box = (each) => each.getBoundingClientRect();
    const name = (each) => `${each.className || each.tagName} "${each.textContent.slice(0, 24)}"`;
    const controls = all(".decision :is(button, input)");
    const parts = [...controls, ...all("header a, .table-heading > *, .seat, .hand .card, .pot, .deck, .stake, .pay-table, #status, .hint, .controls span, .controls > small, .choices > small, .note")];
    const faults = parts.flatMap((one, place) => parts.slice(0, place).filter((other) => {
        const [a, b] = [box(one), box(other)];
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    }).map((other) => `${name(one)} overlaps ${name(other)}`));
    for (const each of parts) {
        const { left, right, bottom } = box(each);
        if (left < 0 || right > innerWidth || bottom > innerHeight + 0.5) faults.push(`${name(each)} ends off the screen, at ${Math.round(right)}, ${Math.round(bottom)}`);
    }
    for (const each of all(".holding, .controls button, .hint, .in-play")) {
        if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3) faults.push(`${name(each)} is cut`);
    }
    for (const each of all(".seat bdi")) if (parseFloat(getComputedStyle(each).fontSize) < 12) faults.push(`${name(each)} is tiny`);
    for (const [place, each] of controls.entries()) {
        const [now, before] = [box(each), place && box(controls[place - 1])];
        if (before && now.top < before.bottom - 1 && now.left < before.left) faults.push(`${name(each)} is out of the order of tabbing`);
    }
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "the page scrolls sideways"] : faults;
}
