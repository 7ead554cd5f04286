// The pictures that levels carry. A browser loads them in its own time, and a view cannot wait.

/** As in the window, only PNG and JPEG count, which these are the first bytes of. */
const PICTURE_URL = /^data:[^,]*;base64,(iVBOR|\/9j\/)/;

/** @type {Map<string, HTMLImageElement>} */
const loadedPictures = new Map();

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function listPictureUrls(value) {
  if (typeof value === 'string') return PICTURE_URL.test(value) ? [value] : [];
  return value instanceof Object ? Object.values(value).flatMap(listPictureUrls) : [];
}

/** @param {string} url */
function loadPicture(url) {
  return new Promise((resolve) => {
    const picture = new Image();

    // Not decode(), since the browser should keep the pixels only of those that are shown.
    picture.onload = () => resolve(loadedPictures.set(url, picture));
    picture.onerror = resolve;
    picture.src = url;
  });
}

/**
 * Loads the pictures anywhere in some JSON. A damaged one is left out.
 * @param {unknown} data
 */
export async function loadPictures(data) {
  await Promise.all([...new Set(listPictureUrls(data))].map(loadPicture));
}

/** @param {string} url */
export function findPicture(url) {
  return loadedPictures.get(url);
}
