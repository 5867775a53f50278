// The join address as a person would type it.

/** `http://192.168.1.5:7575/j/ABCD?…` becomes `192.168.1.5:7575/ABCD`. @param {string} join */
export function typedAddress(join) {
  const { origin, pathname } = new URL(join);
  return origin.replace("http://", "") + pathname.replace("/j/", "/");
}
