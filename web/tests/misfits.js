/**
 * What does not fit on the screen: a target that is too small, a word that is broken, text that is cut
 * off, a table that has come apart, and a page that is too wide. It runs in the page, so it is one
 * function.
 */
export function misfits() {
  const SLACK = 1;
  const WORD = /[\u3000-\uffef]|[^\s\p{Dash}/\u00ad\u3000-\uffef]+/gu;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isSeen = (element) => element.checkVisibility() && !element.closest('.unseen');
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);

  function smallTargets() {
    const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
    return all('a, button, input, select, summary, textarea')
      .filter((it) => isSmall(it.getBoundingClientRect()))
      .map((it) => `too small: ${it.outerHTML}`);
  }

  /** A line may end at a space, a dash, a slash or a soft hyphen, and between Japanese letters. */
  function* words() {
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      const element = text.parentElement;
      if (!isSeen(element) || element.closest('select, textarea, svg')) continue;
      for (const { 0: word, index } of text.data.matchAll(WORD)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const pieces = [...range.getClientRects()];
        // A soft hyphen at the end of the line before counts as a piece of what follows it.
        if (text.data[index - 1] === '\u00ad' && pieces.length > 1) pieces.shift();
        yield { word, element, pieces };
      }
    }
  }

  const isBroken = ({ pieces }) => new Set(pieces.map((it) => Math.round(it.top))).size > 1;

  /** A word stays within its button or cell, and within all that clips it without scrolling. */
  function isCut({ element, pieces }) {
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, position } = getComputedStyle(box);
      if (overflowX === 'auto' || overflowX === 'scroll') return false;
      const clips = overflowX !== 'visible';
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isBeside = (it) => it.left < left - SLACK || it.right > right + SLACK;
      const isBelow = (it) => it.top + it.height / 2 > bottom || it.bottom < top;
      const holds = clips || box.matches('button, .button, .chip, td, th, .panel, body');
      if ((holds && pieces.some(isBeside)) || (clips && pieces.some(isBelow))) return true;
      if (position === 'fixed') return false;
    }
    return false;
  }

  function wordsThatDoNotFit() {
    return [...words()].flatMap((it) => {
      const where = `${it.word} in <${it.element.localName}> ${it.element.textContent.trim()}`;
      if (isBroken(it)) return [`broken: ${where}`];
      return isCut(it) ? [`cut off: ${where}`] : [];
    });
  }

  /** A field's text is out of a range's reach, so a copy is given the width that it wants. */
  function cutFields() {
    const widthFor = (field, fill) => {
      const copy = field.cloneNode();
      fill(copy);
      copy.style.cssText = 'position: fixed; width: auto; field-sizing: content';
      field.after(copy);
      const { offsetWidth } = copy;
      copy.remove();
      return offsetWidth;
    };
    const isCutIn = (field, fill) => widthFor(field, fill) > field.offsetWidth + SLACK;
    const options = all('select').flatMap((select) =>
      [...select.options]
        .map((it) => it.text)
        .filter((text) => isCutIn(select, (copy) => copy.append(new Option(text)))),
    );
    const placeholders = all('input[placeholder]')
      .filter((input) => isCutIn(input, (copy) => (copy.value = '')))
      .map((it) => it.placeholder);
    return [...options, ...placeholders].map((text) => `cut off in a field: ${text}`);
  }

  function brokenTables() {
    const isApart = ({ tHead, tBodies: [body] }) => {
      const [head, rows] = [tHead, body].map((it) => it?.getBoundingClientRect());
      return head?.width > 0 && rows?.width > 0 && Math.abs(head.left - rows.left) > SLACK;
    };
    return all('table')
      .filter(isApart)
      .map((it) => `not above its rows: ${it.tHead.textContent.trim()}`);
  }

  const isTooWide = (box) => box.scrollWidth > box.clientWidth;
  const tooWide = [document.documentElement, scope].some(isTooWide) ? ['too wide'] : [];
  return [...smallTargets(), ...wordsThatDoNotFit(), ...cutFields(), ...brokenTables(), ...tooWide];
}
