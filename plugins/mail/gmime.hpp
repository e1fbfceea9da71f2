// GMime, with owners for its objects and strings.
#pragma once

#include <gmime/gmime.h>

#include <memory>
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
std::string transfer_decoded(std::string_view text, GMimeContentEncoding encoding);

// Empty for null. What is not UTF-8 becomes U+FFFD.
std::string text_of(const char* text);

// A header's value, unfolded and decoded. Bare 8-bit text that is not UTF-8 is tried in `charset`.
std::string header_text(std::string_view value, const std::string& charset);

// As it is written, but unfolded. Empty if there is no such header.
std::string raw_header(GMimeObject* holder, const char* name);

bool has_type(GMimeObject* entity, const char* type, const char* subtype);
// Of its Content-Type, in lower case.
std::string parameter_of(GMimeObject* entity, const char* name);

}  // namespace verbatim::mail
