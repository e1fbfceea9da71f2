#include "view/page_file.hpp"

#include <sodium/crypto_hash_sha256.h>

#include <map>

#include "text/base64.hpp"
#include "text/slice.hpp"
#include "view_html.hpp"
#include "view_script.hpp"
#include "view_style.hpp"

namespace verbatim {
namespace {

// With no `<` in it, nothing in the document can end the element that holds it.
std::string inert_json(const Record& record) {
  std::string inert;
  for (const char c : to_json(record)) {
    if (c == '<') {
      inert += "\\u003c";
    } else {
      inert += c;
    }
  }
  return inert;
}

// How a Content-Security-Policy names the one script or style that it allows.
std::string policy_hash(std::string_view content) {
  std::string digest(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(digest.data()),
                     reinterpret_cast<const unsigned char*>(content.data()), content.size());
  return "sha256-" + base64_of(digest);
}

// Replaces each {{name}}. What is put in is not looked at again.
std::string filled(std::string_view form,
                   const std::map<std::string_view, std::string_view>& values) {
  std::string page;
  for (std::size_t open = form.find("{{"); open != form.npos; open = form.find("{{")) {
    const std::size_t close = form.find("}}", open);
    page.append(form.substr(0, open)).append(values.at(Slice{open + 2, close}.of(form)));
    form.remove_prefix(close + 2);
  }
  return page.append(form);
}

}  // namespace

std::string page_with(const Record& data) {
  return filled(view_html, {{"style", view_style},
                            {"style-hash", policy_hash(view_style)},
                            {"script", view_script},
                            {"script-hash", policy_hash(view_script)},
                            {"data", inert_json(data)}});
}

}  // namespace verbatim
