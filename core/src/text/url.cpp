#include "text/url.hpp"

#include <uriparser/Uri.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <verbatim/percent_encoding.hpp>

#include "text/utf8.hpp"

namespace verbatim {
namespace {

bool is_control_or_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

// As browsers do, it passes over controls and spaces at the ends, and tabs and line ends anywhere.
std::string without_blanks(std::string_view reference) {
  while (!reference.empty() && is_control_or_space(reference.front())) reference.remove_prefix(1);
  while (!reference.empty() && is_control_or_space(reference.back())) reference.remove_suffix(1);
  std::string kept(reference);
  std::erase_if(kept, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  return kept;
}

bool starts_with_any_case(std::string_view text, std::string_view lower) {
  return text.size() >= lower.size() &&
         std::equal(lower.begin(), lower.end(), text.begin(),
                    [](char a, unsigned char b) { return a == std::tolower(b); });
}

bool has_active_scheme(std::string_view text) {
  return starts_with_any_case(text, "javascript:") || starts_with_any_case(text, "vbscript:") ||
         starts_with_any_case(text, "data:");
}

// Documents hold what RFC 3986 does not allow, such as spaces, letters beyond ASCII and a second #.
std::string escaped(std::string_view reference) {
  const std::size_t slashes = reference.find("//");
  const bool has_host = slashes != reference.npos && slashes == reference.find_first_of("/?#");
  const std::size_t host_end = has_host ? reference.find_first_of("/?#", slashes + 2) : 0;
  const std::size_t fragment = reference.find('#');
  const auto is_hex = [&](std::size_t at) {
    return at < reference.size() && std::isxdigit(static_cast<unsigned char>(reference[at])) != 0;
  };
  const auto is_allowed = [&](std::size_t at) {
    const char c = reference[at];
    if (c >= 'a' && c <= 'z') return true;
    if (c == '%') return is_hex(at + 1) && is_hex(at + 2);
    if (c == '#') return at == fragment;
    if (c == '[' || c == ']') return at < host_end;
    return !is_control_or_space(c) && static_cast<unsigned char>(c) < 0x7F &&
           std::strchr("\"<>\\^`{|}", c) == nullptr;
  };
  std::string text;
  text.reserve(reference.size());
  for (std::size_t at = 0; at < reference.size(); ++at) {
    if (is_allowed(at)) {
      text += reference[at];
    } else {
      text += percent_encoded(reference[at]);
    }
  }
  return text;
}

// It points into the strings that it was made from.
class Uri {
 public:
  explicit Uri(const std::string& text)
      : is_valid_(uriParseSingleUriA(&uri_, text.c_str(), nullptr) == URI_SUCCESS) {}
  Uri(const Uri& reference, const Uri& base)
      : is_valid_(reference.is_valid_ && base.is_valid_ &&
                  uriAddBaseUriExA(&uri_, &reference.uri_, &base.uri_,
                                   URI_RESOLVE_IDENTICAL_SCHEME_COMPAT) == URI_SUCCESS) {}
  Uri(const Uri&) = delete;
  Uri& operator=(const Uri&) = delete;
  ~Uri() {
    if (is_valid_) uriFreeUriMembersA(&uri_);
  }

  [[nodiscard]] bool is_absolute() const { return is_valid_ && uri_.scheme.first != nullptr; }

  [[nodiscard]] std::optional<std::string> text() const {
    int size = 0;
    if (!is_valid_ || uriToStringCharsRequiredA(&uri_, &size) != URI_SUCCESS) return std::nullopt;
    std::string text(size, '\0');
    if (uriToStringA(text.data(), &uri_, size + 1, nullptr) != URI_SUCCESS) return std::nullopt;
    return text;
  }

 private:
  UriUriA uri_{};
  bool is_valid_;
};

}  // namespace

bool is_web_url(std::string_view text) {
  return starts_with_any_case(text, "http://") || starts_with_any_case(text, "https://");
}

std::string_view name_to_share(std::string_view name) {
  return is_web_url(name) ? name : name.substr(name.rfind('/') + 1);
}

bool is_active_url(std::string_view reference) {
  return has_active_scheme(without_blanks(reference));
}

std::optional<std::string> resolved_url(std::string_view reference, std::string_view base) {
  if (base.empty() && reference.find(':') == reference.npos) return std::nullopt;
  const std::string reference_text = escaped(without_blanks(reference));
  const std::string base_text = escaped(without_blanks(base));
  if (has_active_scheme(reference_text) || has_active_scheme(base_text)) return std::nullopt;
  const Uri relative(reference_text);
  if (base.empty()) return Uri(relative, relative).text();
  const Uri from(base_text);
  return Uri(relative, from.is_absolute() ? from : relative).text();
}

std::string percent_decoded(std::string_view text) {
  std::string decoded(text);
  decoded.resize(uriUnescapeInPlaceExA(decoded.data(), URI_FALSE, URI_BR_DONT_TOUCH) -
                 decoded.data());
  return is_text(decoded) ? decoded : std::string(text);
}

std::string file_url(const std::string& path) {
  std::string url(std::string_view("file://").size() + 3 * path.size() + 1, '\0');
  uriUnixFilenameToUriStringA(path.c_str(), url.data());
  return url.erase(url.find('\0'));
}

}  // namespace verbatim
