// GMime, with owners for its objects and strings.
#pragma once

#include <gmime/gmime.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace verbatim::mail {

struct Unref {
  void operator()(gpointer object) const { g_object_unref(object); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

// Null if it does not start with headers. Offsets in it count from the start of `bytes`.
Owned<GMimeMessage> parse_message(std::string_view bytes);

// The content of a part, without its transfer encoding.
std::string content_of(GMimePart* part);

// Empty for null. What is not UTF-8 becomes U+FFFD.
std::string text_of(const char* text);

// Nothing if the system lacks the charset, or the bytes do not fit it.
std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& charset);

}  // namespace verbatim::mail
