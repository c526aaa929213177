// The part of page.h through which text comes in: drops, and the field for input methods.
/* global FS, HEAP32, Module, addToLibrary, inbox, page */
addToLibrary({
  $inbox__deps: ['$page'],
  $inbox: {
    KEY: 1, TEXT: 2, BYTE: 15, DROP: 16, COMPOSE: 17, BACKSPACE: 42, // As in event.h.
    events: [],
    taken: 0,
    drops: 0,

    add: (kind, code, x) => inbox.events.push([kind, 0, code, x, 0]),

    addWithText(kind, x, text) {
      const bytes = new TextEncoder().encode(text);
      if (bytes.length > 65536) return console.warn('A dropped text of over 65536 bytes was left out.');
      for (const byte of bytes) inbox.add(inbox.BYTE, byte, 0);
      inbox.add(kind, 0, x);
    },

    type(text) {
      for (const character of text ?? '') inbox.add(inbox.TEXT, character.codePointAt(0), 0);
    },

    drop: async (event) => { // Emscripten cannot copy an async method.
      event.preventDefault();
      const files = [...event.dataTransfer.files], text = event.dataTransfer.getData('text');
      if (!files.length && text) inbox.addWithText(inbox.DROP, 1, text);
      for (const file of files) {
        try {
          if (file.size > 512 << 20) throw new Error('it has over 512 MB');
          const bytes = new Uint8Array(await file.arrayBuffer()), folder = `/dropped/${++inbox.drops}`;
          FS.mkdirTree(folder);
          FS.writeFile(`${folder}/${file.name}`, bytes, { canOwn: true });
          inbox.addWithText(inbox.DROP, 0, `${folder}/${file.name}`);
        } catch (error) {
          console.warn(`The dropped ${file.name} was left out: ${error.message}`);
        }
      }
    },

    // It keeps one space, since a phone's keyboard tells of no Backspace in an empty field.
    makeField() {
      const field = document.createElement('textarea');
      Object.assign(field, { value: ' ', autocapitalize: 'off', spellcheck: false, tabIndex: -1 });
      field.style.cssText = 'position:fixed;width:1px;height:1px;opacity:0;font-size:16px;pointer-events:none';
      field.addEventListener('compositionupdate', ({ data }) => {
        inbox.addWithText(inbox.COMPOSE, [...data].length, data);
      });
      field.addEventListener('compositionend', ({ data }) => {
        inbox.addWithText(inbox.COMPOSE, 0, '');
        inbox.type(data);
        field.value = ' ';
      });
      field.addEventListener('beforeinput', (event) => {
        if (event.isComposing) return;
        event.preventDefault();
        if (event.inputType === 'insertText') inbox.type(event.data);
        if (event.inputType !== 'deleteContentBackward' || page.key?.keyCode !== 229) return;
        for (const press of [1, 0]) inbox.add(inbox.KEY, inbox.BACKSPACE, press);
      });
      // A phone shows its keyboard only for a field that is focused in a touch.
      addEventListener('touchend', () => {
        if (!field.isConnected) return;
        field.blur();
        field.focus({ preventScroll: true });
      });
      return field;
    },
  },

  page_take_event__deps: ['$inbox'],
  page_take_event: (pointer) => {
    const event = inbox.events[inbox.taken++];
    if (event) HEAP32.set(event, pointer >>> 2);
    else inbox.events.length = inbox.taken = 0;
    return !!event;
  },

  page_accept_drops__deps: ['$inbox', '$FS'],
  page_accept_drops: () => {
    window.ondragover ??= (event) => event.preventDefault();
    window.ondrop ??= inbox.drop;
  },

  page_place_field__deps: ['$inbox'],
  page_place_field: (wanted, x, y) => {
    const canvas = Module['canvas'];
    if (!wanted) {
      if (!inbox.field?.isConnected) return;
      if (document.activeElement === inbox.field) canvas.focus({ preventScroll: true });
      return inbox.field.remove();
    }
    const field = (inbox.field ??= inbox.makeField());
    field.style.left = `${canvas.offsetLeft + x}px`;
    field.style.top = `${canvas.offsetTop + y}px`;
    if (!field.isConnected) document.body.append(field);
    if (document.hasFocus() && document.activeElement !== field) field.focus({ preventScroll: true });
  },
});
