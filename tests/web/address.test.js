import assert from "node:assert/strict";
import { test } from "node:test";
import { parseAddress } from "../../web/features/sharing/address.js";

test("an address typed without a scheme gets the one that can open it", () => {
  const expected = {
    "192.168.1.20:8000": "http://192.168.1.20:8000/",
    "１９２.１６８.１.２０：８０００": "http://192.168.1.20:8000/",
    "203.0.113.5/ice/": "http://203.0.113.5/ice/",
    "teacher-pc:8000": "http://teacher-pc:8000/",
    "lab.local": "http://lab.local/",
    localhost: "http://localhost/",
    "example.org:8080": "http://example.org:8080/",
    "example.org:443": "https://example.org/",
    " example.org/frostboard/#old ": "https://example.org/frostboard/",
    "https://192.168.1.20/": "https://192.168.1.20/",
    "http://teacher-pc": "http://teacher-pc/",
  };
  for (const [typed, href] of Object.entries(expected)) {
    assert.equal(parseAddress(typed)?.href, href, typed);
  }
});

test("a word is no address", () => {
  const words = ["", "hello", "你好", "7", "192.168", "a.b", "two words.org", "me@example.org"];
  for (const typed of [...words, "ftp://example.org", "javascript:alert(1)"]) {
    assert.equal(parseAddress(typed), null, typed);
  }
});
