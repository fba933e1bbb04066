// localStorage for Python. Every tap asks whether another tab has saved, and copying megabytes across to compare
// them would be far too slow. Storage that is full, blocked or missing answers as if it were empty.
const known = new Map();

const tried = (work, otherwise) => (...given) => {
  try {
    return work(...given);
  } catch {
    return otherwise;
  }
};

function put(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    early.forgetScreens(); // They give way to any save.
    localStorage.setItem(key, text);
  }
  known.set(key, text);
  return true;
}

export const storage = {
  // True if Python's copy is still right.
  get: tried((key, hasCopy) => {
    const [text, before] = [localStorage.getItem(key), known.get(key)];
    if (text === null) known.delete(key);
    else known.set(key, text);
    return hasCopy && text === before ? true : text;
  }, null),
  put: tried(put, false),
  remove: tried((key) => (known.delete(key), localStorage.removeItem(key))),
  names: tried(() => Object.keys(localStorage), []),
};
