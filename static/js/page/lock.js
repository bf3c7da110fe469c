// One tab writes an encounter. Plain http has no Web Locks, and there every tab may write.

let notify;
let letGo;

export function watchLock(onChange) {
  notify = onChange;
}

export function release() {
  letGo?.abort();
  letGo = undefined;
}

// Resolves to whether the lock is ours now. If it is not, or is stolen later, we queue for it.
export function claim(name, steal) {
  release();
  if (!navigator.locks) return Promise.resolve(true);
  const { signal } = (letGo = new AbortController());
  const untilReleased = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const request = (options, granted) =>
    navigator.locks.request(`tableside/${name}`, options, granted);

  const queue = () =>
    request({ signal }, () => {
      if (!signal.aborted) notify("won");
      return untilReleased;
      // Only a theft is worth queueing again for. WebKit refuses every request of a page that is
      // closing, and asking again would freeze the tab.
    }).catch((error) => error.name === "AbortError" && lost());

  function lost() {
    if (signal.aborted) return;
    notify("lost");
    queue();
  }

  return new Promise((resolve) => {
    request(steal ? { steal } : { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock ? untilReleased : void queue();
      // A browser that blocks storage refuses locks too, and then there is nothing to guard.
    }).catch((error) => (error.name === "AbortError" ? lost() : resolve(true)));
  });
}
