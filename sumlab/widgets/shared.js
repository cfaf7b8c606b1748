// Put before each widget's own script, since a widget's module cannot import another file.

// The elements that have a data-KIND attribute, by its value.
function byName(root, kind) {
  const elements = [...root.querySelectorAll(`[data-${kind}]`)];
  return Object.fromEntries(elements.map((element) => [element.dataset[kind], element]));
}

function download({ name }, content) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([content]));
  link.click();
  URL.revokeObjectURL(link.href);
}

