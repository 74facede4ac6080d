// Keeps a page up to date from the laptop's stream, and sends taps without leaving the page. Every page works without it.
'use strict';
(() => {
  const streamPath = document.currentScript.dataset.stream;
  const byID = id => document.getElementById(id);
  const now = () => performance.now();
  const sleep = ms => new Promise(done => setTimeout(done, ms));
  document.documentElement.classList.add('scripted');

  // A page that is loaded again starts at what is asked now, not where the bar last led.
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', () => history.replaceState(null, '', location.pathname + location.search));

  // Messages

  let noticeTimer;
  function notify(text) {
    byID('notice').textContent = text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => { byID('notice').textContent = ''; }, 6000 + 70 * text.length);
  }
  // A screen reader says a message only when it changes, so one that came with the page is put there afresh.
  const opening = byID('notice').textContent;
  byID('notice').textContent = '';
  if (opening) setTimeout(() => notify(opening), 300);

  let announced;
  function announce(text) {
    // What stood when the page opened is on the page already, and the end of what was just said is no news.
    if (announced !== undefined && !announced.endsWith(text)) {
      const spoken = byID('spoken');
      spoken.appendChild(document.createElement('p')).textContent = text;
      if (spoken.children.length > 5) spoken.firstChild.remove();
      if (navigator.vibrate && document.querySelector('#jumps .asked')) navigator.vibrate(80);
    }
    announced = text;
  }

  // Patching. Replacing a node would lose its focus, its text and whether it is open.

  function patch(parent, wanted) {
    const ids = new Set(Array.from(wanted.children, child => child.id));
    Array.from(parent.children).filter(child => child.id && !ids.has(child.id)).forEach(child => child.remove());
    let at = parent.firstChild;
    for (const next of Array.from(wanted.childNodes)) {
      let old = next.id ? Array.from(parent.children).find(child => child.id === next.id) : at && !at.id ? at : null;
      if (old && old.nodeName !== next.nodeName) old = null;
      if (!old) {
        parent.insertBefore(next, at);
        continue;
      }
      if (old === at) at = at.nextSibling;
      else parent.insertBefore(old, at);
      update(old, next);
    }
    while (at) {
      const left = at;
      at = at.nextSibling;
      left.remove();
    }
  }

  function update(old, next) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== next.data) old.data = next.data;
      return;
    }
    for (const { name } of Array.from(old.attributes)) {
      if (name !== 'open' && !next.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of Array.from(next.attributes)) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    patch(old, next);
    if (old.name === 'text' && !(old.id in typed) && old !== document.activeElement) old.value = old.defaultValue;
  }

  // Nobody scrolls a television, so on a wide screen the room's view takes smaller type until it fits.

  function fitRoom() {
    if (!document.body.matches('.room')) return;
    const root = document.documentElement;
    for (let fit = 100; fit >= 60; fit -= 5) {
      root.style.setProperty('--fit', fit / 100);
      if (root.scrollHeight <= innerHeight) return;
    }
  }
  addEventListener('resize', fitRoom);

  // A control that moves under a finger would take a tap meant for another. So changes wait
  // while a finger is down, and a control that something else has just moved ignores a touch.

  const waiting = new Map();
  const moves = new WeakMap();
  let touching = false, liftTimer, touchedAt = 0, touched;
  const tappable = () => Array.from(document.querySelectorAll('main button, main a, main summary'));

  function showWaiting() {
    if (touching || !waiting.size) return;
    const places = new Map(tappable().map(control => [control, control.getBoundingClientRect()]));
    const focused = document.activeElement;
    const around = [];
    for (let e = focused; (e = e.parentElement && e.parentElement.closest('.section, main > section'));) around.push(e);
    // What was just tapped stays under the finger. Otherwise the page keeps still when something above the screen grows.
    const anchor = touched && now() - touched.at < 1500 && touched.control.matches('main .choice, main .tick, main .step') ? touched.control
      : scrollY > 0 && Array.from(document.querySelectorAll('.sections > *, h2')).find(e => e.getBoundingClientRect().top >= 0);
    const anchorTop = anchor && anchor.getBoundingClientRect().top;
    const asking = byID('now'), stepOf = () => asking && (asking.querySelector('h3') || {}).textContent;
    const step = stepOf(), readingStep = asking && asking.getBoundingClientRect().bottom > innerHeight / 3;
    const called = () => document.querySelector('#jumps .asked'), wasCalled = called();
    for (const [name, html] of waiting) {
      const wanted = document.createElement('template');
      wanted.innerHTML = html;
      patch(byID(name), wanted.content);
    }
    waiting.clear();
    restoreTyped();
    fitRoom();
    if (anchor && anchor.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
    // The button that ends a long step is at its foot, and the next step is read from its top.
    if (readingStep && step !== stepOf() && asking.getBoundingClientRect().top < 0) scrollTo(0, 0);
    // A player whose move has come is shown it, unless they are typing.
    if (called() && !wasCalled && !focused.matches('input, textarea')) scrollTo(0, 0);
    if (focused !== document.activeElement) {
      const fallback = focused.isConnected ? focused
        : around.filter(e => e.isConnected).map(e => e.querySelector(':scope > [tabindex]')).find(Boolean) || document.querySelector('main h2');
      if (fallback) fallback.focus({ preventScroll: true });
    }
    for (const control of tappable()) {
      const from = places.get(control), to = control.getBoundingClientRect();
      if (!from || from.top !== to.top || from.left !== to.left) moves.set(control, { from, at: now() });
    }
  }

  addEventListener('pointerdown', () => {
    touching = true;
    touchedAt = now();
    release(5000); // in case the browser never says that the finger has lifted
  }, true);
  for (const lifted of ['pointerup', 'pointercancel']) addEventListener(lifted, () => release(100), true);
  function release(delay) {
    clearTimeout(liftTimer);
    liftTimer = setTimeout(() => { touching = false; showWaiting(); }, delay);
  }

  addEventListener('click', event => {
    // A click from the keyboard or a screen reader has no count, and is never a slip of the finger.
    const control = event.detail > 0 && event.target.closest('button, a, summary');
    if (!control) return;
    const { clientX: x, clientY: y } = event, move = moves.get(control);
    const within = r => r && x >= r.left && x <= r.right && y >= r.top && y <= r.bottom;
    const arrived = move && touchedAt >= move.at && touchedAt - move.at < 400 && !within(move.from);
    // The second half of a double tap would land on whatever the first has brought to that place.
    const doubled = touched && touchedAt - touched.at < 450 && Math.hypot(x - touched.x, y - touched.y) < 30
      && !(control === touched.control && control.matches('.step, [data-counts] *'));
    if (arrived || doubled) event.preventDefault();
    else touched = { control, x, y, at: now() };
  }, true);

  // Typing. What has not reached the laptop is kept here, and outlasts a reload.

  const typedKey = 'typed ' + streamPath;
  const typed = JSON.parse(sessionStorage.getItem(typedKey) || '{}');
  const storeTyped = () => sessionStorage.setItem(typedKey, JSON.stringify(typed));
  const stampOf = field => field.form.elements.stamp.value;
  let typingTimer;

  function restoreTyped() {
    for (const [id, { text, stamp }] of Object.entries(typed)) {
      const field = byID(id);
      if (field && stampOf(field) !== stamp) {
        // It was typed for an Attack or a roll that is over.
        delete typed[id];
        field.value = field.defaultValue;
      } else if (field && field.value !== text) {
        field.value = text;
      }
    }
  }
  restoreTyped();

  function sendTyped() {
    clearTimeout(typingTimer);
    for (const [id, entry] of Object.entries(typed)) {
      const field = byID(id);
      if (field && 'live' in field.dataset && !entry.sent) send(field.form);
    }
  }

  addEventListener('input', ({ target }) => {
    if (target.name !== 'text') return;
    typed[target.id] = { text: target.value, stamp: stampOf(target) };
    storeTyped();
    clearTimeout(typingTimer);
    typingTimer = setTimeout(sendTyped, 400);
  });
  addEventListener('change', sendTyped);

  // Taps go one at a time, in order. A retry has the same ID, so the laptop takes it only once.

  const tapLife = 8000;
  let laptop, queue = Promise.resolve();
  const lastTap = new WeakMap(), unanswered = new WeakSet();

  addEventListener('submit', event => {
    const form = event.target;
    if (!('tap' in form.dataset)) return;
    event.preventDefault();
    const counts = 'counts' in form.dataset || form.elements.number;
    // On a slow link people tap again. A text that is kept as it is typed may be sent any number of times.
    const again = now() - lastTap.get(form) < 500 || unanswered.has(form) && !form.querySelector('[data-live]');
    if (!counts && again) return;
    lastTap.set(form, now());
    if (!form.elements.text) sendTyped();
    send(form, event.submitter);
  });

  function send(form, button) {
    const body = new URLSearchParams(new FormData(form));
    if (button && button.name) body.set(button.name, button.value);
    const field = form.elements.text, entry = field && typed[field.id];
    if (entry) entry.sent = true;
    const deadline = now() + tapLife;
    form.setAttribute('aria-busy', 'true');
    unanswered.add(form);
    queue = queue.then(async () => {
      const answer = await deliver(body, deadline);
      form.removeAttribute('aria-busy');
      unanswered.delete(form);
      if (!answer) {
        if (entry) entry.sent = false;
        if (!field || !('live' in field.dataset)) notify('The laptop did not answer. Once it is back, see whether that went through.');
        return;
      }
      if (answer.status === 403) return location.reload();
      if (answer.text || !field) notify(answer.text);
      if (entry && entry === typed[field.id] && answer.ok) {
        delete typed[field.id];
        storeTyped();
        if (!('live' in field.dataset)) field.value = field.defaultValue;
      }
    });
  }

  async function deliver(body, deadline) {
    let id;
    for (; now() < deadline; await sleep(300)) {
      if (!laptop) continue;
      id = id || [laptop.run, Math.round(laptop.ahead + deadline), crypto.getRandomValues(new Uint32Array(1))[0]].join('.');
      body.set('tap', id);
      const giveUp = new AbortController();
      const timer = setTimeout(() => giveUp.abort(), 3000);
      try {
        const response = await fetch(location.href, { method: 'POST', body, headers: { Accept: 'text/plain' }, signal: giveUp.signal });
        return { ok: response.ok, status: response.status, text: await response.text() };
      } catch (lost) {
        // It is tried again.
      } finally {
        clearTimeout(timer);
      }
    }
    return null;
  }

  // The stream. Browsers give up after an error, do not notice a silent cut, and allow few
  // streams at once, so it is watched, opened again by hand, and closed while the page is hidden.

  let stream, watchdog;
  const stillHere = () => fetch('/here', { method: 'POST' }).then(({ status }) => { if (status === 403) location.reload(); }, () => {});

  function disconnect() {
    clearTimeout(watchdog);
    if (stream) stream.close();
    stream = laptop = null;
  }

  function lose() {
    disconnect();
    const words = 'Out of touch with the laptop, so this may be old. Still trying: check that it is on, and that you are on its Wi-Fi.';
    if (!byID('out-of-touch').textContent) byID('out-of-touch').textContent = words;
    stillHere();
    watchdog = setTimeout(connect, 1000);
  }

  function expect(within) {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, within);
  }

  function connect() {
    disconnect();
    if (document.hidden) return;
    stream = new EventSource(streamPath);
    expect(5000);
    stream.onerror = lose;
    stream.addEventListener('ping', ({ data }) => {
      const [run, clock] = data.split(' ');
      const returned = !laptop;
      laptop = { run, ahead: Number(clock) - now() };
      byID('out-of-touch').textContent = '';
      expect(9000);
      if (!returned) return stillHere();
      Object.values(typed).forEach(entry => { entry.sent = false; });
      typingTimer = setTimeout(sendTyped, 400);
    });
    stream.addEventListener('region', ({ data }) => {
      const end = data.indexOf('\n');
      waiting.set(data.slice(0, end), data.slice(end + 1));
      showWaiting();
    });
    stream.addEventListener('notice', ({ data }) => notify(data));
    stream.addEventListener('announce', ({ data }) => announce(data));
    stream.addEventListener('go', ({ data }) => { disconnect(); location.replace(data); });
  }

  document.addEventListener('visibilitychange', connect);
  document.addEventListener('resume', connect);
  addEventListener('online', connect);
  addEventListener('pageshow', ({ persisted }) => { if (persisted) connect(); });
  addEventListener('pagehide', disconnect);
  connect();
})();
