// The browser's side of page.h.
/* global FS, Module, UTF8ToString, addToLibrary, callUserCallback, getWasmTableEntry, page,
   stringToNewUTF8 */
addToLibrary({
  $page: {
    WHEEL: 1,
    CTRL: 1 << 6,
    ALT: 1 << 7,
    claims: 0,
    extraButtons: [],
    wantsFullscreen: false,
    clipboard: '',
    hasLostGraphics: false,
    layout: new Map(), // The characters of keys, by their codes.

    // SDL's listeners run after ours, and would keep nearly everything from the browser.
    overrule(event, isClaimed) {
      if (isClaimed) Event.prototype.preventDefault.call(event);
      event.preventDefault = () => {};
    },

    // The modifiers that make a shortcut of an event. AltGr, which only types, looks like two.
    modifiers: (event) => (event.getModifierState('AltGraph') ? 0
      : (event.ctrlKey || event.metaKey ? page.CTRL : 0) | (event.altKey ? page.ALT : 0)),

    // A shortcut is the browser's, unless the game uses its modifiers too.
    isBrowsers: (event) => event.metaKey || page.modifiers(event) & ~page.claims,

    togglesFullscreen: (event) => event.code === 'F11' || (event.code === 'Enter' && event.altKey),

    keyDown(event) {
      page.key = event;
      // An input method has taken it.
      if (event.isComposing || event.keyCode === 229) return event.stopImmediatePropagation();
      if ([...event.key].length === 1 && !event.shiftKey && !event.altKey &&
        !event.getModifierState('AltGraph')) page.layout.set(event.code, event.key.toLowerCase());
      const isToggle = page.togglesFullscreen(event);
      page.overrule(event, isToggle && document.fullscreenEnabled);
      if (!isToggle && event.key !== 'Alt') page.applyFullscreen();
    },

    // Only Apple's keyboards type with Alt.
    keyPress(event) {
      if (!(page.modifiers(event) & page.CTRL) || event.altKey) return;
      event.stopImmediatePropagation();
    },

    mouseButton(event) {
      const button = event.button + 1;
      if (button === 1) return; // It must be able to give a frame the focus.
      page.overrule(event, page.claims & (1 << button) && event.target === Module['canvas']);
      if (button < 4 || event.type === 'auxclick') return;
      page.extraButtons.push(event.type === 'mousedown' ? button : -button);
    },

    applyFullscreen() {
      if (page.wantsFullscreen === !!document.fullscreenElement) return;
      const change = page.wantsFullscreen
        ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      change.catch(() => {}); // It waits for the next gesture.
    },
  },

  page_listen__deps: ['$page'],
  page_listen: () => {
    const canvas = Module['canvas'];
    addEventListener('keydown', page.keyDown, true);
    addEventListener('keypress', page.keyPress, true);
    for (const kind of ['mousedown', 'mouseup', 'auxclick']) {
      addEventListener(kind, page.mouseButton, true);
    }
    canvas.addEventListener('wheel', (event) => {
      page.overrule(event, page.claims & page.WHEEL && !page.isBrowsers(event));
    }, { capture: true, passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextlost', () => (page.hasLostGraphics = true));
    addEventListener('pointerup', page.applyFullscreen);
    addEventListener('fullscreenchange', () => {
      page.wantsFullscreen = !!document.fullscreenElement;
    });
    addEventListener('paste', (event) => (page.clipboard = event.clipboardData.getData('text')));
    addEventListener('blur', () => (page.clipboard = '')); // Another program may change it.
    navigator.keyboard?.getLayoutMap().then((layout) => (page.layout = new Map(layout)), () => {});
    // SDL looks only when the window is resized, and a phone reports its notches after that.
    new ResizeObserver(() => dispatchEvent(new Event('resize'))).observe(canvas);
  },

  page_claim__deps: ['$page'],
  page_claim: (controls) => {
    page.claims = controls;
  },

  // The text of a key that types, and that of a paste, come only if its press takes its course.
  // SDL then keeps the text from the browser.
  page_claim_key__deps: ['$page'],
  page_claim_key: () => {
    const event = page.key, modifiers = page.modifiers(event);
    const types = [...event.key].length === 1 && !modifiers;
    const pastes = event.code === 'KeyV' && modifiers === page.CTRL;
    page.overrule(event, !types && !pastes && !page.isBrowsers(event));
  },

  page_take_extra_button__deps: ['$page'],
  page_take_extra_button: () => page.extraButtons.shift() ?? 0,

  page_wish_fullscreen__deps: ['$page'],
  page_wish_fullscreen: (wanted) => {
    page.wantsFullscreen = !!(wanted && document.fullscreenEnabled);
    if (!wanted || navigator.userActivation?.isActive !== false) page.applyFullscreen();
  },

  page_wishes_fullscreen__deps: ['$page'],
  page_wishes_fullscreen: () => page.wantsFullscreen,

  page_is_fullscreen: () => !!document.fullscreenElement,

  // navigator.clipboard answers only later, and most frames are not allowed to use it.
  page_copy__deps: ['$page', '$UTF8ToString'],
  page_copy: (pointer) => {
    const text = UTF8ToString(pointer);
    let isCopied = false;
    const fill = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
      isCopied = true;
    };
    addEventListener('copy', fill);
    document.execCommand('copy');
    removeEventListener('copy', fill);
    if (isCopied) page.clipboard = text;
    return isCopied;
  },

  page_clipboard__deps: ['$page', '$stringToNewUTF8'],
  page_clipboard: () => stringToNewUTF8(page.clipboard),

  page_key_character__deps: ['$page'],
  page_key_character: (key) => {
    const marks = 'Minus Equal BracketLeft BracketRight Backslash - Semicolon Quote Backquote Comma Period Slash';
    const code = key < 30 ? `Key${String.fromCharCode(61 + key)}` : marks.split(' ')[key - 45];
    return page.layout.get(code)?.codePointAt(0) ?? 0;
  },

  // Browsers put the maker's USB number into the name, or else say what it is.
  page_pad_kind__deps: ['$UTF8ToString'],
  page_pad_kind: (name) => 1 + [
    /(^|vendor: )0?45e|xbox|xinput/i,
    /(^|vendor: )0?54c|dualshock|dualsense|playstation/i,
    /(^|vendor: )0?57e|joy-con|pro controller/i,
  ].findIndex((pattern) => pattern.test(UTF8ToString(name))),

  // With 'noopener' it would not say whether it did.
  page_open_url__deps: ['$UTF8ToString'],
  page_open_url: (url) => {
    const tab = window.open(UTF8ToString(url));
    if (tab) tab.opener = null;
    return !!tab;
  },

  page_download__deps: ['$FS', '$UTF8ToString'],
  page_download: (pointer) => {
    const path = UTF8ToString(pointer), href = URL.createObjectURL(new Blob([FS.readFile(path)]));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60e3);
  },

  page_on_leaving__deps: ['$callUserCallback', '$getWasmTableEntry'],
  page_on_leaving: (call, context) => {
    const leave = (event, isClosing) => callUserCallback(() => {
      if (getWasmTableEntry(call)(context, isClosing)) event.preventDefault();
    });
    addEventListener('beforeunload', (event) => leave(event, true));
    document.addEventListener('visibilitychange', (event) => document.hidden && leave(event, false));
  },

  page_has_lost_graphics__deps: ['$page'],
  page_has_lost_graphics: () => page.hasLostGraphics,

  page_note_failure__deps: ['$UTF8ToString'],
  page_note_failure: (message) => {
    Module['onFailure']?.(UTF8ToString(message));
  },
});
