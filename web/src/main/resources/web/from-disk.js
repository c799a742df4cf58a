// Browsers load no modules from a disk. The one file beside this page holds the same pages, and does run there.
if (location.protocol === "file:") {
  const page = location.pathname.replace(/.*\/|\.html$/g, "");
  location.replace(`nimscope.html?page=${page}${location.search.replace("?", "&")}${location.hash}`);
}
